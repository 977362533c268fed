import { extensionOf } from '../text.ts';

/** The kinds of node that matter in one tree-sitter grammar. */
export interface Language {
  /** As its file in @vscode/tree-sitter-wasm is named. */
  grammar: string;
  /** Code calls only code of its own family. */
  family: string;
  extensions: string[];
  functions: string[];
  types: string[];
  /** Each kind of call, with the field that says what is called. */
  calls: Record<string, string>;
}

const words = (text: string) => text.split(/\s+/);

const javascript = {
  family: 'javascript',
  functions: words(`function_declaration generator_function_declaration method_definition function_expression
    generator_function arrow_function`),
  types: words(`class_declaration class abstract_class_declaration interface_declaration type_alias_declaration
    enum_declaration`),
  calls: {
    call_expression: 'function',
    new_expression: 'constructor',
    jsx_opening_element: 'name',
    jsx_self_closing_element: 'name',
  },
};

export const languages: Language[] = [
  { ...javascript, grammar: 'javascript', extensions: words('js mjs cjs jsx') },
  { ...javascript, grammar: 'typescript', extensions: words('ts mts cts') },
  { ...javascript, grammar: 'tsx', extensions: ['tsx'] },
  {
    grammar: 'python',
    family: 'python',
    extensions: words('py pyi'),
    functions: ['function_definition'],
    types: ['class_definition'],
    calls: { call: 'function' },
  },
  {
    grammar: 'go',
    family: 'go',
    extensions: ['go'],
    functions: words('function_declaration method_declaration func_literal'),
    types: ['type_spec'],
    calls: { call_expression: 'function', composite_literal: 'type' },
  },
  {
    grammar: 'rust',
    family: 'rust',
    extensions: ['rs'],
    functions: words('function_item closure_expression macro_definition'),
    types: words('struct_item enum_item union_item trait_item impl_item'),
    calls: { call_expression: 'function', macro_invocation: 'macro', struct_expression: 'name' },
  },
  {
    grammar: 'java',
    family: 'java',
    extensions: ['java'],
    functions: words('method_declaration constructor_declaration compact_constructor_declaration lambda_expression'),
    types: words('class_declaration interface_declaration enum_declaration record_declaration'),
    calls: { method_invocation: 'name', object_creation_expression: 'type' },
  },
  {
    // The grammar of C++ finds the functions of C about as well as C's own.
    grammar: 'cpp',
    family: 'c',
    extensions: words('c h cc cpp cxx hh hpp hxx'),
    functions: words('function_definition lambda_expression preproc_function_def'),
    types: words('class_specifier struct_specifier union_specifier enum_specifier'),
    calls: { call_expression: 'function', new_expression: 'type' },
  },
  {
    grammar: 'c-sharp',
    family: 'c-sharp',
    extensions: ['cs'],
    functions: words(`method_declaration constructor_declaration destructor_declaration operator_declaration
      property_declaration indexer_declaration local_function_statement lambda_expression`),
    types: words('class_declaration struct_declaration interface_declaration enum_declaration record_declaration'),
    calls: { invocation_expression: 'function', object_creation_expression: 'type' },
  },
  {
    grammar: 'ruby',
    family: 'ruby',
    extensions: words('rb rake'),
    functions: words('method singleton_method do_block'),
    types: words('class module'),
    calls: { call: 'method' },
  },
  {
    grammar: 'php',
    family: 'php',
    extensions: ['php'],
    functions: words('function_definition method_declaration anonymous_function'),
    types: words('class_declaration interface_declaration trait_declaration enum_declaration'),
    calls: {
      function_call_expression: 'function',
      member_call_expression: 'name',
      nullsafe_member_call_expression: 'name',
      scoped_call_expression: 'name',
      object_creation_expression: '',
    },
  },
];

const byExtension = new Map(
  languages.flatMap((language) => language.extensions.map((one) => [one, language] as const)),
);

export const languageOf = (path: string): Language | undefined => byExtension.get(extensionOf(path));
