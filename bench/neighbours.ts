// What one project's heavy work does to the service, and to another project's reviews.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { filesTarget } from '../test/support/service.ts';
import { loads } from './loads.ts';
import { expectGate, median, repeated, timed } from './measuring.ts';
import { source } from './sources.ts';

const isNeighbours = ({ files }) => files[0]?.path === 'neighbour.js';

async function slowestHealthz({ url }, work) {
  const prober = new Worker(new URL('health-prober.js', import.meta.url), { workerData: url, execArgv: [] });
  try {
    await once(prober, 'message');
    const [[slowest]] = await Promise.all([once(prober, 'message'), work().then(() => prober.postMessage('stop'))]);
    return slowest;
  } finally {
    await prober.terminate();
  }
}

async function beside(load, { start, models }, TMPDIR) {
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --max-old-space-size=1024`;
  const stage = { ...(await start(load.config?.(models), { NODE_OPTIONS, TMPDIR })), models, TMPDIR };
  const { service } = stage;
  const request = () => ({ project: 'neighbour', target: filesTarget({ 'neighbour.js': source('one') }) });
  models.reset();
  const times = await repeated(20, () => timed(async () => expectGate('pass', await service.review(request()))));

  // The neighbour's model takes a while, so that it nearly always has calls in flight.
  const answerWith = (handler) =>
    models.on('review', (call, usual) => (isNeighbours(call) ? sleep(load.latencyMs ?? 1_000) : handler(call, usual)));
  answerWith(() => {});
  const work = await load.prepare({ ...stage, answerWith });
  models.calls.length = 0;
  let isOver = false;
  async function neighbour() {
    while (!isOver) {
      const { status, body } = await service.request('POST', '/v1/reviews', request());
      if (status === 503) await sleep(1_000);
      else expectGate('pass', await service.settled(body.id));
    }
  }
  async function loaded() {
    while (!models.calls.some(isNeighbours)) await sleep(10);
    await work();
    isOver = true;
  }
  const slowest = await slowestHealthz(service, () => Promise.all([neighbour(), loaded()]));
  await service.stop();

  const calls = models.calls.filter(isNeighbours).map(({ seat, files }) => JSON.stringify([seat, files]));
  return [
    [
      `${load.title}: the slowest /healthz, against a small review`,
      slowest,
      median(times.slice(10)),
      'ms',
      { most: 1 },
    ],
    ["The neighbour's calls meanwhile, against its questions", calls.length, new Set(calls).size, '', { most: 1 }],
  ];
}

export const neighbours = Object.fromEntries(
  Object.entries(loads).map(([name, load]) => [
    `neighbours:${name}`,
    (stage) => {
      // Short, since a socket's path must be.
      const folder = mkdtempSync('/tmp/neighbours-');
      return beside(load, stage, folder).finally(() => rmSync(folder, { recursive: true, force: true }));
    },
  ]),
);
