import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import {
  CancelledFailure,
  TemporalFailure,
  WorkflowExecutionAlreadyStartedError,
  WorkflowNotFoundError,
} from '@temporalio/common';
import * as exported from '../../../../packages/workflows/src/index.ts';
import { asPayload, executions, workers, workflowScope } from './server.ts';

export { WorkflowExecutionAlreadyStartedError, WorkflowNotFoundError };
export class ScheduleAlreadyRunning extends Error {}

const workflows = { ...exported };

class Execution {
  status = 'RUNNING';
  conditions = new Set();
  #cancelling = new AbortController();
  #handlers = new Map();
  #signals = [];

  constructor(type, { workflowId, taskQueue, args }) {
    Object.assign(this, { type, workflowId, taskQueue });
    setMaxListeners(0, this.#cancelling.signal);
    executions.set(workflowId, this);
    void this.#run(args.map(asPayload));
  }

  async #run(args) {
    do await pause(1);
    while (!workers.has(this.taskQueue));
    this.worker = workers.get(this.taskQueue);
    const scope = { execution: this, cancelled: this.#cancelling.signal };
    try {
      await workflowScope.run(scope, () => workflows[this.type](...args));
      this.status = 'COMPLETED';
    } catch (error) {
      if (!(error instanceof TemporalFailure)) console.error(`The workflow ${this.workflowId} has a bug.`, error);
      this.status = error instanceof CancelledFailure ? 'CANCELLED' : 'FAILED';
    }
  }

  checkConditions = () => {
    for (const check of this.conditions) check();
  };

  setHandler(name, handler) {
    this.#handlers.set(name, handler);
    for (const signal of this.#signals.splice(0)) this.signal(...signal);
  }

  signal(name, ...args) {
    if (this.#handlers.has(name)) this.#handlers.get(name)(...args.map(asPayload));
    else this.#signals.push([name, ...args]);
    this.checkConditions();
  }

  cancel = () => this.#cancelling.abort(new CancelledFailure('Workflow cancelled'));
}

const running = (id) => (executions.get(id)?.status === 'RUNNING' ? executions.get(id) : undefined);

function found(execution, id) {
  if (!execution) throw new WorkflowNotFoundError('workflow not found', id, undefined);
  return execution;
}

export const Connection = { lazy: () => ({ withDeadline: (_deadline, call) => call(), close() {} }) };

export class Client {
  workflowService = { describeNamespace: async () => ({}) };
  /** A schedule never fires. */
  schedule = { create: async () => {} };

  workflow = {
    async start(type, options) {
      const { workflowId: id, workflowIdReusePolicy } = options;
      if (workflowIdReusePolicy === 'REJECT_DUPLICATE' ? executions.has(id) : running(id))
        throw new WorkflowExecutionAlreadyStartedError('Workflow execution already started', id, type);
      new Execution(type, options);
    },
    async signalWithStart(type, options) {
      (running(options.workflowId) ?? new Execution(type, options)).signal(options.signal, ...options.signalArgs);
    },
    getHandle: (id) => ({
      signal: async (...signal) => found(running(id), id).signal(...signal),
      cancel: async () => found(running(id), id).cancel(),
      describe: async () => ({ status: { name: found(executions.get(id), id).status } }),
    }),
  };

  constructor(options) {
    Object.assign(this, { options, connection: options.connection });
  }
}
