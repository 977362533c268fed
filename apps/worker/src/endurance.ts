import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationFailure, Context } from '@temporalio/activity';
import { messageOf, Refusal } from '@tribunal/core';
import type { Service } from '@tribunal/reviews';

/** An error that comes back this often while the store is up is a fault of the work itself. */
const attemptsWhileStoreIsUp = 4;
const longestOutageMs = 15 * 60_000;

/** Waits out an outage of the store inside an activity, so that a reply which has been paid for is not lost to it. */
export async function persistently<Result>({ store }: Service, work: () => Promise<Result>): Promise<Result> {
  const patience = Date.now() + longestOutageMs;
  for (let attempts = 1; ; ) {
    try {
      return await work();
    } catch (error) {
      if (await store.isReachable()) attempts += 1;
      if (error instanceof Refusal || attempts > attemptsWhileStoreIsUp || Date.now() > patience) throw error;
      await sleep(500);
    }
  }
}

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

/** Heartbeats tell Temporal that the worker lives, and are how cancellation reaches an activity. */
export async function withHeartbeat<Result>(work: (cancelled: AbortSignal) => Promise<Result>): Promise<Result> {
  const context = Context.current();
  const timer = setInterval(() => context.heartbeat(), 1_000);
  try {
    return await work(context.cancellationSignal);
  } finally {
    clearInterval(timer);
  }
}
