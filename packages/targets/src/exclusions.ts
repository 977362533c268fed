import { basename } from 'node:path/posix';
import ignore from 'ignore';
import { reviewConfigNames } from './project-rules.ts';

export const binaryReason = 'binary file';

/** Gives the reason why trusted patterns exclude a path, or null if none does. */
export type Exclusions = (path: string) => string | null;

/** The files that configure a review are never excluded, whatever the patterns say. */
const isReviewConfig = (path: string) => reviewConfigNames.includes(basename(path));

export function patternMatcher(patterns: readonly string[]): (path: string) => string | undefined {
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add([...patterns]);
  return (path) => {
    const { ignored, rule } = rules.test(path);
    return ignored ? (rule?.pattern ?? '') : undefined;
  };
}

export function exclusionsFrom(sources: Record<string, readonly string[]>): Exclusions {
  const matchers = Object.entries(sources).map(([source, patterns]) => ({ source, match: patternMatcher(patterns) }));
  return (path) => {
    for (const { source, match } of isReviewConfig(path) ? [] : matchers) {
      const pattern = match(path);
      if (pattern !== undefined) return `matches "${pattern}" in ${source}`;
    }
    return null;
  };
}
