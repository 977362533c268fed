import { proxyActivities } from '@temporalio/workflow';
import type { ForgeActivities, PullRequestSearch } from '@tribunal/core';

const { searchForge } = proxyActivities<ForgeActivities>({
  startToCloseTimeout: '30m',
  scheduleToCloseTimeout: '3d',
  heartbeatTimeout: '20s',
  retry: { maximumInterval: '5m' },
});

/** Asks the forge what an event is about. A delivery cannot wait for that: GitLab switches off a webhook that fails. */
export async function findPullRequests(search: PullRequestSearch): Promise<void> {
  await searchForge(search);
}
