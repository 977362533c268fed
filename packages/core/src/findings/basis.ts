import * as z from 'zod';

export const Search = z.object({ query: z.string(), path: z.string() });
export type Search = z.infer<typeof Search>;

export const FileVersion = z.object({
  path: z.string().describe('Empty for the whole revision. With a slash at its end, the names in a folder'),
  digest: z.string().nullable().describe('null if there was no such file'),
});
export type FileVersion = z.infer<typeof FileVersion>;

/** The files and searches that a judgment depended on. It must be made again if one of them changes. */
export const Basis = z.object({
  revision: z.string().describe('The git tree on which it was made'),
  files: z.array(FileVersion),
  searches: z.array(Search).describe('A file that comes to match one of these would have been found too'),
});
export type Basis = z.infer<typeof Basis>;

/** Some changed files that a reviewer finished, and what else it looked at in order to judge them. */
export interface Reading {
  paths: string[];
  basis: Basis;
  /** In a reading that was carried over: the last review whose reviewers saw all that had been taken back since. */
  checkedIn?: string;
}

const word = /[\p{L}\p{N}_@$+./-]+/gu;

/** Every word of some sentences that could be a path. */
export function pathsNamedIn(sentences: readonly string[]): string[] {
  const words = sentences.flatMap((sentence) => sentence.match(word) ?? []);
  return [...new Set(words.map((found) => found.replace(/^(\.?\/)+|[./]+$/g, '')))].filter(Boolean);
}

/** Whether a sentence names this very path, and not one that begins or ends like it. */
export function mentions(sentence: string, path: string): boolean {
  const [first = '', ...afters] = sentence.split(path);
  const befores = [first, ...afters];
  return afters.some((after, index) => !/[\w.-]$|[\w-]\/$/.test(befores[index] ?? '') && !/^([\w/-]|\.\w)/.test(after));
}

const tokensOf = (text: string) => text.match(/[\w-]+/g) ?? [];
const endingsOf = (path: string) => path.split('/').map((_, from, parts) => parts.slice(from).join('/'));

/** Returns a lookup of those `paths` that some sentences name, in full or by their last parts, as "api.js" names "src/api.js". */
export function citationsOf(paths: readonly string[]): (sentences: readonly string[]) => string[] {
  // A sentence that names a path holds the first word of its file name, so only those paths are compared.
  const byToken = new Map<string, string[]>();
  for (const path of paths) {
    const [token = ''] = tokensOf(path.slice(path.lastIndexOf('/') + 1));
    if (!byToken.get(token)?.push(path)) byToken.set(token, [path]);
  }
  return (sentences) => {
    const text = sentences.join('\n');
    const candidates = [...new Set(['', ...tokensOf(text)])].flatMap((token) => byToken.get(token) ?? []);
    return candidates.filter((path) =>
      endingsOf(path).some((ending) => text.includes(ending) && mentions(text, ending)),
    );
  };
}
