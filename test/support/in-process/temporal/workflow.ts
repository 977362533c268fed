import { setTimeout as pause } from 'node:timers/promises';
import { ActivityFailure, CancelledFailure, msToNumber } from '@temporalio/common';
import { workers, workflowScope } from './server.ts';

export {
  ActivityFailure,
  ApplicationFailure,
  CancelledFailure,
  TemporalFailure,
  TimeoutFailure,
} from '@temporalio/common';

const longestTimerMs = 2 ** 31 - 1;
const shortened = (duration) => Math.min(msToNumber(duration) / 10, longestTimerMs);

const current = () => workflowScope.getStore();

/** Waits for `work`, whose signal fires when the wait is over. A workflow whose worker has stopped goes no further. */
function wait(work) {
  const { execution, cancelled } = current();
  if (cancelled.aborted) return Promise.reject(cancelled.reason);
  const over = new AbortController();
  const cancel = () => over.abort(cancelled.reason);
  cancelled.addEventListener('abort', cancel);
  return new Promise((resolve, reject) => {
    const unlessStopped = (settle) => (value) => {
      cancelled.removeEventListener('abort', cancel);
      if (!execution.worker.stopped.aborted) settle(value);
      setImmediate(execution.checkConditions);
    };
    over.signal.addEventListener('abort', () => unlessStopped(reject)(over.signal.reason));
    work(over.signal).then(unlessStopped(resolve), unlessStopped(reject));
  });
}

export const sleep = (duration) => wait((signal) => pause(shortened(duration), undefined, { signal, ref: false }));

export function condition(holds, timeout = Number.MAX_SAFE_INTEGER) {
  const { conditions } = current().execution;
  let [check, timer] = [];
  const met = () =>
    new Promise((resolve) => {
      check = () => holds() && resolve(true);
      timer = setTimeout(resolve, shortened(timeout), false).unref();
      conditions.add(check);
      check();
    });
  return wait(met).finally(() => {
    clearTimeout(timer);
    conditions.delete(check);
  });
}

async function runActivity(execution, activityType, args, options, cancelled) {
  const { taskQueue = execution.taskQueue, retry = {}, isLocal = false } = options;
  const { maximumAttempts, initialInterval = '1s', maximumInterval = '100s', nonRetryableErrorTypes = [] } = retry;
  const workflowExecution = { workflowId: execution.workflowId };
  for (let attempt = 1; ; attempt++) {
    const signal = AbortSignal.any([cancelled, execution.worker.stopped]);
    while (!workers.has(taskQueue)) await pause(50, undefined, { signal });
    try {
      return await workers
        .get(taskQueue)
        .attempt(args, { activityType, attempt, workflowExecution, isLocal }, cancelled);
    } catch (cause) {
      const isFinal = cause.nonRetryable || nonRetryableErrorTypes.includes(cause.type);
      if (isFinal || attempt === maximumAttempts) {
        const state = isFinal ? 'NON_RETRYABLE_FAILURE' : 'MAXIMUM_ATTEMPTS_REACHED';
        throw new ActivityFailure('Activity task failed', activityType, '', state, '', cause);
      }
      const backoffMs = Math.min(msToNumber(initialInterval) * 2 ** (attempt - 1), msToNumber(maximumInterval));
      await pause(shortened(cause.nextRetryDelay ?? backoffMs), undefined, { signal });
    }
  }
}

export const proxyActivities = (options) =>
  new Proxy(
    {},
    {
      get(_, name) {
        const executeWithOptions = (more, args) => {
          const { execution } = current();
          return wait((cancelled) => runActivity(execution, name, args, { ...options, ...more }, cancelled));
        };
        return Object.assign((...args) => executeWithOptions({}, args), { executeWithOptions });
      },
    },
  );
export const proxyLocalActivities = (options) => proxyActivities({ ...options, isLocal: true });

export const CancellationScope = {
  nonCancellable: (work) => workflowScope.run({ ...current(), cancelled: new AbortController().signal }, work),
};
export const isCancellation = (error) => error instanceof CancelledFailure;

export const defineSignal = (name) => name;
export const defineQuery = (name) => name;
export const setHandler = (name, handler) => current().execution.setHandler(name, handler);

export const workflowInfo = () => ({ workflowId: current().execution.workflowId, continueAsNewSuggested: false });
export const patched = () => true;

export function continueAsNew() {
  throw new Error('Nothing suggests continuing as new where there is no history.');
}
