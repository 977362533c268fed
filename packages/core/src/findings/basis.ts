import * as z from 'zod';

export const Search = z.object({
  query: z.string(),
  path: z.string(),
  regex: z.boolean().optional().describe('The query is a pattern, and not literal text'),
});
export type Search = z.infer<typeof Search>;

export const FileVersion = z.object({
  path: z.string().describe('Empty for the whole revision. With a slash at its end, the names in a folder'),
  digest: z.string().nullable().describe('null if there was no such file'),
});
export type FileVersion = z.infer<typeof FileVersion>;

export const Passage = z.object({
  path: z.string(),
  blob: z.string().describe("The file's git object id when the lines were shown"),
  startLine: z.number(),
  endLine: z.number(),
});
export type Passage = z.infer<typeof Passage>;

/** The files, passages and searches that a judgment depended on. It must be made again if one of them changes. */
export const Basis = z.object({
  revision: z.string().describe('The git tree on which it was made'),
  files: z.array(FileVersion),
  searches: z.array(Search).describe('A file that comes to match one of these would have been found too'),
  passages: z.array(Passage).optional().describe('Lines that were shown as context. They may move within their file'),
});
export type Basis = z.infer<typeof Basis>;

/** Some changed files that a reviewer finished, and what else it looked at in order to judge them. */
export interface Reading {
  paths: string[];
  basis: Basis;
  /** In a reading that was carried over: the last review whose reviewers saw all that had been taken back since. */
  checkedIn?: string;
  /** A fallback read them, so a follow-up has its own reviewers read them again. */
  byFallback?: boolean;
}

const word = /[\p{L}\p{N}_@$+./-]+/gu;

/** Every word of some sentences that could be a path. */
export function pathsNamedIn(sentences: readonly string[]): string[] {
  const words = sentences.flatMap((sentence) => sentence.match(word) ?? []);
  return [...new Set(words.map((found) => found.replace(/^(\.?\/)+|(?<![./])[./]+$/g, '')))].filter(Boolean);
}

/** Whether a sentence names this very path, and not one that begins or ends like it. */
export function mentions(sentence: string, path: string): boolean {
  const [first = '', ...afters] = sentence.split(path);
  const befores = [first, ...afters];
  return afters.some((after, index) => !/[\w.-]$|[\w-]\/$/.test(befores[index] ?? '') && !/^([\w/-]|\.\w)/.test(after));
}

const tokensOf = (text: string) => text.match(/[\w-]+/g) ?? [];

type EndingLookup = (text: string, tokens: readonly string[]) => string[];

/** Looks among paths that share their last `depth` parts, by the part before those. */
function lookupByEnding(paths: readonly string[], depth: number): EndingLookup {
  // A text that names an ending holds its first word, so only those endings are compared.
  const byToken = new Map<string, Map<string, { paths: string[]; longer?: EndingLookup }>>();
  for (const path of paths) {
    const parts = path.split('/').slice(-depth - 1);
    if (parts.length <= depth) continue;
    const [ending, [token = '']] = [parts.join('/'), tokensOf(parts[0] ?? '')];
    const endings = byToken.get(token) ?? new Map();
    byToken.set(token, endings);
    if (!endings.get(ending)?.paths.push(path)) endings.set(ending, { paths: [path] });
  }
  return (text, tokens) =>
    tokens
      .flatMap((token) => [...(byToken.get(token) ?? [])])
      .flatMap(([ending, group]) => {
        if (!text.includes(ending)) return [];
        if (mentions(text, ending)) return group.paths;
        group.longer ??= lookupByEnding(group.paths, depth + 1);
        return group.longer(text, tokens);
      });
}

/** Returns a lookup of those `paths` that some sentences name, in full or by their last parts, as "api.js" names "src/api.js". */
export function citationsOf(paths: readonly string[]): (sentences: readonly string[]) => string[] {
  const lookUp = lookupByEnding(paths, 0);
  return (sentences) => {
    const text = sentences.join('\n');
    return lookUp(text, [...new Set(['', ...tokensOf(text)])]);
  };
}
