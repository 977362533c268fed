import { continueAsNew, proxyActivities, sleep, workflowInfo } from '@temporalio/workflow';
import type { RetryActivities } from '@tribunal/core';

const { retryIfDue } = proxyActivities<RetryActivities>({
  startToCloseTimeout: '10m',
  heartbeatTimeout: '15s',
  retry: { initialInterval: '1s', maximumInterval: '5m' },
});

/** Temporal's clock may run ahead of the worker's, and asking again at once would then spin. */
const shortestSleepMs = 500;

/**
 * The timer of a review that waits out an outage. The store says when it is due and whether it is still wanted, so
 * whatever ends the wait need not tell this workflow.
 */
export async function autoRetry(id: string): Promise<void> {
  for (let left = await retryIfDue(id); left !== null; left = await retryIfDue(id)) {
    await sleep(Math.max(left, shortestSleepMs));
    if (workflowInfo().continueAsNewSuggested) return continueAsNew<typeof autoRetry>(id);
  }
}
