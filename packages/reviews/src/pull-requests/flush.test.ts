import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Store } from '@tribunal/store';
import { pino } from 'pino';
import { flushPublishing } from './flush.ts';

const proposal = { server: 'https://forge.example', repository: 'acme/shop', number: 1 };
const never = new AbortController().signal;

let store;
beforeEach(async () => {
  store = await Store.open({ file: ':memory:' });
  jest.spyOn(store.submissions, 'ofReview').mockResolvedValue([{ link: { proposal } }]);
});
afterEach(() => {
  jest.restoreAllMocks();
  return store.close();
});

/** `onMiss` is called for each of the first nudges, which miss their deadline. */
async function flush({ misses, onMiss = () => {}, interrupted = never }) {
  const calls = [];
  const workflow = {
    async signalWithStart() {
      const isLate = calls.length < misses;
      calls.push(isLate ? 'missed' : 'heard');
      if (!isLate) return;
      onMiss();
      throw new Error('Deadline exceeded');
    },
    getHandle: () => ({ result: async () => calls.push('awaited') }),
  };
  const connection = { withDeadline: (_, call) => call(), withAbortSignal: (_, call) => call() };
  const service = { store, temporal: { connection, workflow }, log: pino({ level: 'silent' }) };
  return [await flushPublishing(service, 'rv-1', interrupted), calls];
}

test('a nudge that missed its deadline is sent again, and the sync is waited for', async () => {
  expect(await flush({ misses: 1 })).toEqual([true, ['missed', 'heard', 'awaited']]);
});

test('it gives up when its minute is over', async () => {
  const onMiss = () => {
    const later = Date.now() + 40_000;
    jest.spyOn(Date, 'now').mockReturnValue(later);
  };
  expect(await flush({ misses: 9, onMiss })).toEqual([false, ['missed', 'missed']]);
});

test('and at Ctrl-C', async () => {
  expect(await flush({ misses: 9, interrupted: AbortSignal.abort() })).toEqual([false, ['missed']]);
});
