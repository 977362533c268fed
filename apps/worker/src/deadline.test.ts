import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@jest/globals';
import { withDeadline } from './deadline.ts';

const deadline = (ms) => ({ ms, late: () => new Error('late') });
const reasonFor = (signal) => once(signal, 'abort').then(() => signal.reason);

test('the signal fires at the deadline, or on cancellation, with the reason for either', async () => {
  expect(await withDeadline(new AbortController().signal, deadline(1), reasonFor)).toEqual(new Error('late'));
  expect(await withDeadline(AbortSignal.abort('cancelled'), deadline(600_000), reasonFor)).toBe('cancelled');
});

test('a listener that was never removed does not keep its call in memory', async () => {
  const cancellation = new AbortController();
  const held = await withDeadline(cancellation.signal, deadline(600_000), async (signal) => {
    const prompt = {};
    signal.addEventListener('abort', () => prompt);
    return new WeakRef(prompt);
  });
  setFlagsFromString('--expose-gc');
  await nextTurn();
  runInNewContext('gc')();
  expect([held.deref(), cancellation.signal.aborted]).toEqual([undefined, false]);
});
