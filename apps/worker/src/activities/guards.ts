import { ApplicationFailure, Context } from '@temporalio/activity';
import { type HeavyStep, type LedgerRef, messageOf } from '@tribunal/core';
import { withinAllowance } from '@tribunal/pool';
import { retryingStore, type Service, StoreUnavailable } from '@tribunal/reviews';
import { mapValues } from 'es-toolkit';

type Activity = (...args: never[]) => Promise<unknown>;

const wrapped = <Activities extends object>(activities: Activities, wrap: (activity: Activity) => Activity) =>
  mapValues(activities, (activity) => wrap(activity as Activity)) as Activities;

/** Lets a workflow work only on the review whose id it bears. Each activity's first argument names the review. */
export const forOwnReview = <Activities extends object>(activities: Activities): Activities =>
  wrapped(activities, (activity) => async (...args) => {
    const about = args[0] as string | LedgerRef | undefined;
    const id = typeof about === 'string' ? about : about?.id;
    if (id && id === Context.current().info.workflowExecution?.workflowId) return activity(...args);
    throw ApplicationFailure.nonRetryable('A workflow can work only on the review whose id it bears.');
  });

/**
 * Temporal retries these activities without limit, which is right for an outage of the store and wrong for a fault.
 * A fault is made final, so that the review ends as incomplete instead of running for ever.
 */
export const endingOnFaults = <Activities extends object>(service: Service, activities: Activities): Activities =>
  wrapped(activities, (activity) => async (...args) => {
    const { info, cancellationSignal } = Context.current();
    try {
      return await retryingStore(service, () => {
        cancellationSignal.throwIfAborted();
        return activity(...args);
      });
    } catch (error) {
      cancellationSignal.throwIfAborted();
      service.log.warn({ review: info.workflowExecution?.workflowId, err: error }, `${info.activityType} failed`);
      throw error instanceof StoreUnavailable ? error : ApplicationFailure.nonRetryable(messageOf(error));
    }
  });

/** Far less than a local activity's timeout, after which Temporal would begin it again, as a local one, for ever. */
const longestLocalMs = 15_000;

/**
 * A local activity has no heartbeats and holds up its workflow's task, so it gives up work that proves heavy or slow.
 * Slow work goes on unheard, which is as safe as any attempt that has timed out.
 */
export const lightIfLocal = <Activities extends object>(activities: Activities): Activities =>
  wrapped(activities, (activity) => async (...args) => {
    if (!Context.current().info.isLocal) return activity(...args);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<null>((resolve) => {
      timer = setTimeout(resolve, longestLocalMs, null);
    });
    const light = await Promise.race([withinAllowance(() => activity(...args)), late]).finally(() =>
      clearTimeout(timer),
    );
    return light ? light.result : ('too heavy' satisfies HeavyStep);
  });
