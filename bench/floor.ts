// The floor: Tribunal's own workflow on the same Temporal server, with every step doing nothing. Runs as a child process.
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';

Runtime.install({ logger: new DefaultLogger('ERROR') });

const summary = { version: 0, failed: false, due: [] };
const routes = ['A', 'B'].map((seat) => ({
  seat,
  model: seat,
  queue: `floor-${seat}`,
  attempts: 1,
  timeoutMs: 60_000,
}));
const steps = {
  freezeTarget: async () => ({ ...summary, due: ['review'] }),
  planStep: async () => ({ routes, parts: ['all'] }),
  recordStep: async () => summary,
  concludeReview: async () => ({ summary, waiting: false }),
};

const connection = await NativeConnection.connect({ address: process.argv[2] });
const workers = await Promise.all([
  Worker.create({
    connection,
    taskQueue: 'floor',
    workflowBundle: { codePath: 'dist/workflow-bundle.js' },
    activities: steps,
  }),
  ...['A', 'B'].map((seat) =>
    Worker.create({ connection, taskQueue: `floor-${seat}`, activities: { review: async () => [] } }),
  ),
]);
process.send('ready');
process.on('disconnect', () => process.exit());
await Promise.all(workers.map((worker) => worker.run()));
