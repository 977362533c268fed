import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationFailure, Context } from '@temporalio/activity';
import { messageOf, Refusal } from '@tribunal/core';
import type { Service } from '@tribunal/reviews';

const attemptsWhileStoreIsUp = 4;

/**
 * Temporal retries these activities without limit, which is right for an outage and wrong for a fault.
 * A fault is made final, so that the review ends as incomplete instead of running for ever.
 */
export function endingOnFaults<Activities extends object>({ store, log }: Service, activities: Activities): Activities {
  const guard =
    (name: string, activity: (...args: unknown[]) => Promise<unknown>) =>
    async (...args: unknown[]) => {
      const { info, cancellationSignal } = Context.current();
      for (let attempt = 1; ; attempt++) {
        try {
          return await activity(...args);
        } catch (error) {
          cancellationSignal.throwIfAborted();
          log.warn({ review: info.workflowExecution?.workflowId, err: error }, `${name} failed`);
          const certain = error instanceof Refusal || error instanceof RangeError;
          if (!certain && !(await store.isReachable())) throw error;
          if (certain || attempt === attemptsWhileStoreIsUp) throw ApplicationFailure.nonRetryable(messageOf(error));
          await sleep(500);
        }
      }
    };
  return Object.fromEntries(
    Object.entries(activities).map(([name, activity]) => [name, guard(name, activity)]),
  ) as Activities;
}
