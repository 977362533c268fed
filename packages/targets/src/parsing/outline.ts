// What is kept of a syntax tree: where functions and types lie, and which names are called.
import type { Node } from 'web-tree-sitter';
import type { Language } from './languages.ts';

export interface Span {
  startLine: number;
  endLine: number;
}

/** Its span takes in the comments and decorators above it. */
export interface Scope extends Span {
  /** A `statement` is anything else at the top of a file that has several lines. */
  kind: 'function' | 'type' | 'statement';
  name: string | null;
  /** The line of its name, or its own first line if it has none. */
  nameLine: number;
}

export interface Call {
  name: string;
  line: number;
  /** The name before its dot, or "" if an expression is there. Absent if it has no dot. */
  on?: string;
}

export interface Outline {
  /** A scope comes before those inside it. */
  scopes: Scope[];
  calls: Call[];
}

const [mostScopes, mostCalls, longestPreamble] = [10_000, 30_000, 30];
const preamble = /^\s*(\/\/|\/\*|\*[\s/]|\*$|@\w|#(?!\s*(include|define|if|el|endif|undef|pragma))|\[[A-Z].*\]\s*$)/;
/** The nodes that give a name to a function that has none of its own, with the field that holds it. */
const bindings: Record<string, string> = {
  variable_declarator: 'name',
  assignment_expression: 'left',
  pair: 'key',
  field_definition: 'property',
  public_field_definition: 'name',
};

/** The last name of an expression, as `c` is of `a.b.c<T>`. */
function lastNameOf(node: Node | null | undefined, source: string): string | null {
  if (!node) return null;
  const end = node.endIndex;
  const text = source.slice(Math.max(node.startIndex, end - 120), end).replace(/(::)?<.*>$/s, '');
  return /(?<![\w$])[A-Za-z_$][\w$]*[?!]?$/.exec(text)?.[0] ?? null;
}

function callOf(called: Node | null, source: string): Call | null {
  const name = lastNameOf(called, source);
  if (!called || !name) return null;
  const at = source.lastIndexOf(name, called.endIndex - name.length);
  const on = /(?<!\w)(\w*)\s*(\??\.|->|::)\s*$/.exec(source.slice(Math.max(0, at - 40), at))?.[1];
  return { name, line: called.endPosition.row + 1, ...(on !== undefined && { on }) };
}

function nameNodeOf(node: Node): Node | null {
  const own = node.childForFieldName('name');
  if (own) return own;
  // In C the name lies inside its pointers and parameters.
  let declarator = node.childForFieldName('declarator');
  if (declarator) {
    while (declarator?.type.endsWith('_declarator')) {
      declarator = declarator.childForFieldName('declarator') ?? declarator.firstNamedChild;
    }
    return declarator?.type.endsWith('_list') ? null : declarator;
  }
  const { parent } = node;
  const field = parent && bindings[parent.type];
  return field ? parent.childForFieldName(field) : null;
}

export function outlineOf(root: Node, source: string, language: Language): Outline {
  const lines = source.split('\n');
  function scopeOf(node: Node, kind: Scope['kind'], named: Node | null): Scope {
    const [first, end] = [node.startPosition.row, node.endPosition];
    let above = first;
    while (above > 0 && first - above < longestPreamble && preamble.test(lines[above - 1] ?? '')) above--;
    return {
      kind,
      name: lastNameOf(named, source),
      nameLine: (named?.endPosition.row ?? first) + 1,
      startLine: above + 1,
      // A macro ends with its line break.
      endLine: end.column === 0 ? end.row : end.row + 1,
    };
  }

  const scopes = root.namedChildren
    .filter((node) => node.endPosition.row > node.startPosition.row)
    .map((node) => scopeOf(node, 'statement', null));
  const calls: Call[] = [];
  for (const node of root.descendantsOfType([
    ...language.functions,
    ...language.types,
    ...Object.keys(language.calls),
  ])) {
    const { type } = node;
    const field = language.calls[type];
    if (field !== undefined) {
      const call = callOf(field ? node.childForFieldName(field) : node.firstNamedChild, source);
      if (call) calls.push(call);
    }
    // Keywords such as `class` share their nodes' names, and `struct point` may only refer to a type.
    else if (node.isNamed && (!type.endsWith('_specifier') || node.childForFieldName('body'))) {
      scopes.push(scopeOf(node, language.functions.includes(type) ? 'function' : 'type', nameNodeOf(node)));
    }
  }
  scopes.sort((a, b) => a.startLine - b.startLine || b.endLine - a.endLine);
  return { scopes: scopes.slice(0, mostScopes), calls: calls.slice(0, mostCalls) };
}
