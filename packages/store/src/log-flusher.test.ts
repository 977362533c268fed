import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { LogFlusher } from './log-flusher.ts';

function slowDisk() {
  const syncs = [];
  return { syncs, flusher: new LogFlusher(() => new Promise((resolve, reject) => syncs.push({ resolve, reject }))) };
}

test('commits that come during a flush wait for the next, and share it with a reader', async () => {
  const { syncs, flusher } = slowDisk();
  const done = [];
  void flusher.flush().then(() => done.push('first'));
  await tick();
  for (const name of ['second', 'third']) void flusher.flush().then(() => done.push(name));
  void flusher.settled().then(() => done.push('reader'));

  syncs[0].resolve();
  for (let turn = 0; turn < 5; turn++) await tick();
  expect([done, syncs.length]).toEqual([['first'], 2]);
  syncs[1].resolve();
  const counts = new Set();
  for (let turn = 0; turn < 5; turn++) counts.add(await tick().then(() => done.length));
  expect([done, syncs.length]).toEqual([['first', 'second', 'third', 'reader'], 2]);
  // One in each turn of the event loop.
  expect([...counts].slice(-3)).toEqual([2, 3, 4]);
});

test('a flush that fails is an error for its commits, and for no later one', async () => {
  const { syncs, flusher } = slowDisk();
  const failed = flusher.flush();
  await tick();
  const later = flusher.flush();
  syncs[0].reject(new Error('EIO'));
  await expect(failed).rejects.toThrow('EIO');
  await tick();
  syncs[1].resolve();
  await expect(Promise.all([later, flusher.settled()])).resolves.toEqual([undefined, undefined]);
});
