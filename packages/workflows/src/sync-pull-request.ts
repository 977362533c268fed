import {
  ActivityFailure,
  ApplicationFailure,
  condition,
  continueAsNew,
  defineSignal,
  isCancellation,
  proxyActivities,
  setHandler,
  sleep,
  workflowInfo,
} from '@temporalio/workflow';
import type { ForgeActivities, PullRequestTarget, SyncFailure, SyncRequest } from '@tribunal/core';

// The workflow does the retrying, so that news of a push need not wait behind a long pause.
const { attendTo: syncOnce } = proxyActivities<ForgeActivities>({
  startToCloseTimeout: '30m',
  heartbeatTimeout: '20s',
  retry: { maximumAttempts: 1 },
});

const syncSignal = defineSignal<[SyncRequest]>('nudge');

const longestPauseMs = 30 * 60_000;
/** About three days of trying. */
const mostAttempts = 150;
/** A forge's API can lag behind its webhooks, so what it does not show yet is asked for a few times more. */
const attemptsWhileLagging = 5;

function failureOf(error: unknown): SyncFailure {
  if (!(error instanceof ActivityFailure) || isCancellation(error)) throw error;
  const details = error.cause instanceof ApplicationFailure ? error.cause.details?.[0] : undefined;
  return (details as SyncFailure | undefined) ?? { waitMs: 0, missing: false };
}

/**
 * Keeps one pull request and its reviews in step. There is one of these for each, so its passes never overlap, and
 * requests that arrive during one are answered together by the next.
 */
export async function syncPullRequest(target: PullRequestTarget, carried: SyncRequest[] = []): Promise<void> {
  const due = [...carried];
  let attempts = 0;
  setHandler(syncSignal, (request) => {
    due.push(request);
    attempts = 0;
  });

  while (due.length > 0) {
    if (workflowInfo().continueAsNewSuggested) return continueAsNew<typeof syncPullRequest>(target, due);
    const taken = due.length;
    const pushed = due.findLast((request) => request.pushed)?.pushed;
    const follow = due.some((request) => request.follow);
    const commits = [...new Set(due.flatMap(({ commit }) => commit ?? []))];
    attempts += 1;
    try {
      const head = await syncOnce(target, { follow, commits });
      if (pushed === undefined || pushed === head || attempts >= attemptsWhileLagging) due.splice(0, taken);
    } catch (error) {
      const { waitMs, missing } = failureOf(error);
      if (attempts >= (missing ? attemptsWhileLagging : mostAttempts)) throw error;
      if (waitMs > 0) await sleep(waitMs);
    }
    if (due.length > 0) await condition(() => attempts === 0, Math.min(500 * 2 ** attempts, longestPauseMs));
  }
}
