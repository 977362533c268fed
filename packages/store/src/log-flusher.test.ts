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
  await tick();
  expect([done, syncs.length]).toEqual([['first'], 2]);
  syncs[1].resolve();
  await tick();
  expect([done, syncs.length]).toEqual([['first', 'second', 'third', 'reader'], 2]);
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
