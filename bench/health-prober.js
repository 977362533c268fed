// Asks /healthz again and again, on a thread of its own so that the benchmark's work is not taken for the service's.
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';

async function probe() {
  const began = performance.now();
  const [response] = await once(get(`${workerData}/healthz`), 'response');
  await once(response.resume(), 'end');
  if (response.statusCode !== 200) throw new Error(`/healthz answered ${response.statusCode}.`);
  return performance.now() - began;
}

let isStopped = false;
parentPort.once('message', () => {
  isStopped = true;
});
await probe();
parentPort.postMessage('ready');
let slowest = 0;
while (!isStopped) {
  slowest = Math.max(slowest, await probe());
  await sleep(10);
}
parentPort.postMessage(slowest);
