import { expect, test } from '@jest/globals';
import { LongPolls } from './long-polls.ts';

test('polls that wake together share a reading, but none that began before they woke', async () => {
  const polls = new LongPolls(undefined, new AbortController().signal);
  const review = { id: 'rv-1', project: 'shop' };
  let [readings, late] = [0, undefined];
  async function read() {
    late ??= polls.read(review, { name: 'state', read });
    return ++readings;
  }
  const together = Array.from({ length: 2_000 }, () => polls.read(review, { name: 'state', read }));
  const other = polls.read(review, { name: 'events', read: async () => 'other' });
  expect([new Set(await Promise.all(together)), await other, await late]).toEqual([new Set([1]), 'other', 2]);
});
