import { cut, messageOf, Refusal } from '@tribunal/core';
import { isScalar, Lexer, LineCounter, Parser, parseDocument, visit } from 'yaml';

export { stringify as stringifyYaml } from 'yaml';

export interface YamlLimits {
  bytes: number;
  keys: number;
}

const operatorLimits: YamlLimits = { bytes: 2_000_000, keys: 50_000 };
const deepest = 32;
const mostAliases = 1_000;

const noBreakSpace = 'The line has a no-break space. Type a plain one.';
const unquotedStar = 'Put quotes around a value that begins with *.';

/** What a faulty line may hold, where the parser's own words would not lead to it. */
const hints: [RegExp, string][] = [
  [/^```/, 'Remove the Markdown fence.'],
  [/\u00A0/, noBreakSpace],
  [/^[^#]*[\s,[]\*/, unquotedStar],
];

/** Reads only as far as the first limit that is passed, in time that grows with the text. */
function limitPassed(text: string, limits: YamlLimits): string | null {
  if (Buffer.byteLength(text) > limits.bytes) return `has more than ${limits.bytes} bytes`;
  const parser = new Parser();
  // In `{a, b}` only the commas tell of keys.
  let [keys, commas, aliases] = [0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    const inside = parser.stack.findLast(({ type }) => type === 'flow-collection');
    if (token === ':' || token === '?') keys++;
    if (token === ',' && inside?.type === 'flow-collection' && inside.start.source === '{') commas++;
    if (token.startsWith('*')) aliases++;
    if (Math.max(keys, commas) > limits.keys) return `has more than ${limits.keys} keys`;
    if (aliases > mostAliases) return `has more than ${mostAliases} aliases`;
    for (const _ of parser.next(token));
    if (parser.stack.length > deepest) return `is nested more than ${deepest} levels deep`;
  }
  return null;
}

function parse(text: string): unknown {
  const lineCounter = new LineCounter();
  const at = (range: readonly number[] | null | undefined) => `at line ${lineCounter.linePos(range?.[0] ?? 0).line}`;
  // The library's own search for a repeated key is quadratic.
  const document = parseDocument(text, { merge: true, uniqueKeys: false, prettyErrors: false, lineCounter });
  const [error] = document.errors;
  const anchors = new Set<string | undefined>();
  if (error) {
    const line = text.split('\n')[lineCounter.linePos(error.pos[0]).line - 1] ?? '';
    const hint = hints.find(([shape]) => shape.test(line))?.[1] ?? '';
    throw new Error(`${cut(error.message, 200)} ${at(error.pos)}. ${hint}`.trim());
  }
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Scalar(_, { anchor, type, source = '', range }) {
      anchors.add(anchor);
      // Where a plain space was meant, YAML takes it for a letter of the text.
      if (type === 'PLAIN' && /(^-?|:)\u00A0|\u00A0$/.test(source))
        throw new Error(`"${cut(source, 100)}" ${at(range)} is read as one text. ${noBreakSpace}`);
    },
    Alias(_, { source, range }) {
      if (!anchors.has(source))
        throw new Error(`"*${cut(source, 100)}" ${at(range)} is read as an alias. ${unquotedStar}`);
    },
    Map(_, { items, anchor }) {
      anchors.add(anchor);
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value))
          throw new Error(`the key "${cut(String(key.value), 100)}" is repeated ${at(key.range)}.`);
        seen.add(key.value);
      }
    },
  });
  return document.toJS();
}

/** An empty file is an empty mapping. */
export function parseYaml(saved: string, source: string, limits = operatorLimits): unknown {
  // To YAML a CR alone ends a line, but not to the library.
  const text = saved.replace(/\r(?!\n)/g, '\n');
  const passed = limitPassed(text, limits);
  if (passed) throw new Refusal('too-large', `${source} ${passed}. Shorten it.`);
  try {
    return parse(text) ?? {};
  } catch (error) {
    throw new Refusal('invalid', `${source} is not valid YAML: ${messageOf(error)}`);
  }
}
