import { proxyActivities } from '@temporalio/workflow';
import type { RetentionActivities } from '@tribunal/core';

const { applyRetention } = proxyActivities<RetentionActivities>({
  startToCloseTimeout: '6h',
  heartbeatTimeout: '1m',
  // The schedule's next run is the retry.
  retry: { maximumAttempts: 1 },
});

/** Removes what is no longer to be kept. A Schedule starts it every hour. */
export async function retention(): Promise<void> {
  await applyRetention();
}
