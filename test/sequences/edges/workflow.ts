import { setImmediate as tick } from 'node:timers/promises';
import { ActivityFailure, ApplicationFailure, CancelledFailure } from '@temporalio/common';
import { crashes, hooks, running, track } from './running.ts';

export { ActivityFailure, ApplicationFailure, TemporalFailure, TimeoutFailure } from '@temporalio/common';

/** Each call is one attempt. It ends early if its workflow is cancelled, as in Temporal. */
export const proxyActivities = () =>
  new Proxy(
    {},
    {
      get(_, name) {
        const call = (...args) => {
          const { cancelled, shielded } = running.getStore();
          if (cancelled.signal.aborted && !shielded) return Promise.reject(new CancelledFailure('Cancelled'));
          return track(hooks.activities[name](...structuredClone(args))).catch((cause) => {
            if (cancelled.signal.aborted && !shielded) throw new CancelledFailure('Cancelled');
            if (!(cause instanceof ApplicationFailure)) crashes.push(cause);
            throw new ActivityFailure('Activity failed', name, '', 'NON_RETRYABLE_FAILURE', '', cause);
          });
        };
        return Object.assign(call, { executeWithOptions: (_options, args) => call(...args) });
      },
    },
  );

export const proxyLocalActivities = proxyActivities;

/** No time passes: a wait ends by a signal, by cancellation or by `expire`. */
export async function condition(holds) {
  const { execution, cancelled } = running.getStore();
  for (;;) {
    if (cancelled.signal.aborted) throw new CancelledFailure('Cancelled');
    if (holds()) return true;
    if ((await new Promise((wake) => Object.assign(execution, { wake }))) === 'timeout') return false;
  }
}

export const CancellationScope = {
  nonCancellable: (work) => running.run({ ...running.getStore(), shielded: true }, work),
};
export const isCancellation = (error) => error instanceof CancelledFailure;
export const sleep = () => (running.getStore().id.endsWith('.auto-retry') ? condition(() => false) : track(tick()));
export const defineSignal = (name) => name;
export const defineQuery = (name) => name;
export const setHandler = (name, handler) => Object.assign(running.getStore().execution.handlers, { [name]: handler });
export const patched = () => true;
export const continueAsNew = () => {};
export const workflowInfo = () => ({});
