import type { GitHubSettings } from '@tribunal/core';
import type { ForgeAdapter, PullRequest } from '../forge.ts';
import { isAuthentic, readEvent } from './webhook.ts';

/**
 * GitHub keeps a status on a commit, whichever pull request it was for. So each target branch has a status of its own,
 * and a pass against one never satisfies the rules of another.
 */
function statusName(
  { status, statusPerBranch }: GitHubSettings,
  { targetBranch, defaultBranch = targetBranch }: PullRequest,
): string {
  if (targetBranch === defaultBranch && !statusPerBranch) return status;
  // Case matters in a branch's name but not in a status's, so capitals get a mark that no branch can hold.
  return `${status}/${targetBranch.replace(/\p{Changes_When_Casefolded}/gu, '^$&')}`;
}

export const gitHubAdapter = (settings: GitHubSettings): ForgeAdapter => ({
  signIn: async () => (await import('./github.ts')).gitHub(settings),
  isAuthentic,
  readEvent,
  statusName: (pullRequest) => statusName(settings, pullRequest),
  suggestionFence: () => 'suggestion',
  reportBytes: 65_000,
  canRequireStatus: true,
  copiesStatus: false,
});
