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
import type { ForgeActivities, ForgeSetback, Nudge, Proposal } from '@tribunal/core';

// The workflow does the retrying, so that news of a push need not wait behind a long pause.
const { attendTo } = proxyActivities<ForgeActivities>({
  startToCloseTimeout: '30m',
  heartbeatTimeout: '20s',
  retry: { maximumAttempts: 1 },
});

const nudgeSignal = defineSignal<[Nudge]>('nudge');

const longestPauseMs = 30 * 60_000;
/** About three days of trying. */
const mostAttempts = 150;
/** A forge's API can lag behind its webhooks, so what it does not show yet is asked for a few times more. */
const attemptsWhileLagging = 5;

function setbackOf(error: unknown): ForgeSetback {
  if (!(error instanceof ActivityFailure) || isCancellation(error)) throw error;
  const details = error.cause instanceof ApplicationFailure ? error.cause.details?.[0] : undefined;
  return (details as ForgeSetback | undefined) ?? { waitMs: 0, missing: false };
}

/**
 * Keeps one pull request and its reviews in step. There is one of these for each, so its passes never overlap, and
 * nudges that arrive during one are answered together by the next.
 */
export async function attend(proposal: Proposal, carried: Nudge[] = []): Promise<void> {
  const due = [...carried];
  let attempts = 0;
  setHandler(nudgeSignal, (nudge) => {
    due.push(nudge);
    attempts = 0;
  });

  while (due.length > 0) {
    if (workflowInfo().continueAsNewSuggested) return continueAsNew<typeof attend>(proposal, due);
    const taken = due.length;
    const pushed = due.findLast((nudge) => nudge.pushed)?.pushed;
    const follow = due.some((nudge) => nudge.follow);
    const commits = [...new Set(due.flatMap(({ commit }) => commit ?? []))];
    attempts += 1;
    try {
      const head = await attendTo(proposal, { follow, commits });
      if (pushed === undefined || pushed === head || attempts >= attemptsWhileLagging) due.splice(0, taken);
    } catch (error) {
      const { waitMs, missing } = setbackOf(error);
      if (attempts >= (missing ? attemptsWhileLagging : mostAttempts)) throw error;
      if (waitMs > 0) await sleep(waitMs);
    }
    if (due.length > 0) await condition(() => attempts === 0, Math.min(500 * 2 ** attempts, longestPauseMs));
  }
}
