import { staysInTree } from './git/objects.ts';
import { patternMatcher } from './patterns.ts';
import { reviewConfigNames } from './project-rules.ts';

const testPath =
  /(^|\/)(tests?|__tests__|specs?|testdata)\/|(^|\/)test[_-][^/]+$|(^|\/)test\.\w+$|[._-](test|spec)s?\.\w+$|[a-z0-9](Test|Spec)s?\.\w+$/;

export const isTestPath = (path: string): boolean => testPath.test(path);

/** CI and review configuration. A fix that could edit these could make itself pass. */
const protectedPattern = patternMatcher([
  ...['.github/', '.gitlab/', '.circleci/', '.buildkite/', '.ci/', '.woodpecker/', '.gitea/', '.forgejo/'],
  ...['.gitlab-ci.yml', '.travis.yml', '.drone.yml', 'jenkinsfile', 'azure-pipelines.yml', 'bitbucket-pipelines.yml'],
  ...reviewConfigNames.map((name) => name.toLowerCase()),
  ...['codeowners', '.gitattributes', '.gitmodules'],
]);

export interface FixScope {
  /** The files that the authorised findings are in. */
  findingPaths: readonly string[];
  /** Tests that this review's own fixes have added. */
  ownTests: readonly string[];
  /** The operator's further patterns. */
  widened: readonly string[];
}

/** Says why a fix may not write to a path, if it may not. */
export function whyOutOfScope(path: string, exists: boolean, scope: FixScope): string | null {
  if (!staysInTree(path)) return 'the path leaves the tree';
  if (patternMatcher(scope.widened)(path) !== undefined) return null;
  if (protectedPattern(path.toLowerCase()) !== undefined) return 'a fix may not edit CI and review configuration';
  if (scope.findingPaths.includes(path) || scope.ownTests.includes(path)) return null;
  if (!isTestPath(path)) return "it is outside the findings' files, and is not a new test";
  if (/(^|\/)conftest\.py$/.test(path)) return 'it would change how existing tests run';
  return exists ? 'an existing test may not be edited; add a new test file' : null;
}
