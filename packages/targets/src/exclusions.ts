import { basename } from 'node:path/posix';
import { memoize } from 'es-toolkit';
import { patternMatcher, patternNotes } from './patterns.ts';
import { reviewConfigNames } from './project-rules.ts';
import { displayPath } from './rendering.ts';

export const binaryReason = 'binary file';

/** Gives the reason why trusted patterns exclude a path, or null if none does. */
export type Exclusions = (path: string) => string | null;

/** Lists of patterns, each under the name of the place where it was written. */
export type IgnoreLists = Record<string, readonly string[]>;

/** The files that configure a review are never excluded, whatever the patterns say. */
const isReviewConfig = (path: string) => reviewConfigNames.includes(basename(path));

export function exclusionsFrom(lists: IgnoreLists): Exclusions {
  const matchers = Object.entries(lists).map(([source, patterns]) => ({ source, match: patternMatcher(patterns) }));
  return memoize((path: string) => {
    for (const { source, match } of isReviewConfig(path) ? [] : matchers) {
      const pattern = match(path);
      if (pattern !== undefined) return `matches "${pattern}" in ${source}`;
    }
    return null;
  });
}

/** As in git, "!" cannot take a file out of an ignored folder. Nor can it undo another list. */
function failedException(patterns: readonly string[], source: string, paths: readonly string[], lists: IgnoreLists) {
  const exceptions = patterns.flatMap((pattern, index) =>
    // One for folders lets git look inside them, and one that a later pattern follows may be meant to be overruled.
    /^!.*[^/]$/.test(pattern) && patterns.slice(index).every((later) => later.startsWith('!')) ? pattern.slice(1) : [],
  );
  if (exceptions.length === 0) return [];
  const [excepting, exclusions] = [patternMatcher(exceptions), exclusionsFrom(lists)];
  const path = paths.find((candidate) => exclusions(candidate) !== null && excepting(candidate) !== undefined);
  if (path === undefined) return [];
  const problem = `"!${excepting(path)}" in ${source} has no effect on ${displayPath(path)}, which ${exclusions(path)}.`;
  return [`${problem} A "!" cannot undo a whole folder or another list. For a folder, ignore "folder/*".`];
}

/** Notes on the patterns that do not do what they seem to. */
export const ignoreNotes = (lists: IgnoreLists, paths: readonly string[]): string[] =>
  Object.entries(lists).flatMap(([source, patterns]) => [
    ...patternNotes(patterns, source, paths),
    ...failedException(patterns, source, paths, lists),
  ]);
