import type { GiteaSettings } from '@tribunal/core';
import type { ForgeAdapter, PullRequest } from '../forge.ts';
import { isAuthentic, readEvent } from './webhook.ts';

/**
 * Gitea keeps a status on a commit, whichever pull request it was for. So each target branch has a status of its own,
 * and a pass against one never satisfies the rules of another.
 */
function statusName(
  { status, statusPerBranch }: GiteaSettings,
  { targetBranch, defaultBranch = targetBranch }: PullRequest,
): string {
  if (targetBranch === defaultBranch && !statusPerBranch) return status;
  // A branch can end in a no-break space, which Gitea would trim. So that gets a mark that no branch can hold.
  return `${status}/${targetBranch.replace(/\p{White_Space}$/u, '$&^')}`;
}

export const giteaAdapter = (settings: GiteaSettings): ForgeAdapter => ({
  signIn: async () => (await import('./gitea.ts')).gitea(settings),
  isAuthentic,
  readEvent,
  statusName: (pullRequest) => statusName(settings, pullRequest),
  reportBytes: 250_000,
  canRequireStatus: true,
  copiesStatus: false,
});
