import { running } from './running.ts';

export { ApplicationFailure } from '@temporalio/common';

export const Context = {
  current() {
    const { id, cancelled, shielded } = running.getStore();
    return {
      heartbeat() {},
      info: { attempt: 1, workflowExecution: { workflowId: id } },
      cancellationSignal: shielded ? new AbortController().signal : cancelled.signal,
      cancellationDetails: { cancelRequested: cancelled.signal.aborted },
    };
  },
};
