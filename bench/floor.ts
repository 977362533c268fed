// The floor: Tribunal's own workflow on the same Temporal server, with every step doing nothing. Runs as a child process.
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';

Runtime.install({ logger: new DefaultLogger('ERROR') });

const standing = { version: 0, failed: false, blocking: 0, fixable: 0 };
const steps = {
  freeze: async () => ({ standing, settled: false }),
  openStep: async (_ledger, step) => (step === 'review' ? { parts: ['all'] } : standing),
  closeStep: async () => standing,
  conclude: async () => ({ standing, waiting: false }),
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
    Worker.create({ connection, taskQueue: `floor-${seat}`, activities: { ask: async () => [] } }),
  ),
]);
process.send('ready');
process.on('disconnect', () => process.exit());
await Promise.all(workers.map((worker) => worker.run()));
