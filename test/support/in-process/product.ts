// The entry of the bundle that build.js makes.
import { executions } from './temporal/server.ts';

export { main } from '../../../apps/cli/src/main.ts';

/** Whether no workflow of these types runs, nor any activity on a workflow's own queue, which could start one. */
export const noneRunning = (types) =>
  [...executions.values()]
    .filter(({ status, worker }) => status === 'RUNNING' && !worker?.stopped.aborted)
    .every(({ type, worker }) => !types.includes(type) && !worker?.isBusy);
