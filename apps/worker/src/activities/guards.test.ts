import { afterEach, expect, jest, test } from '@jest/globals';
import { Context } from '@temporalio/activity';
import { lightIfLocal } from './guards.ts';

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test.each([
  [true, 1_000, 'frozen'],
  [true, 120_000, 'too heavy'],
  [false, 120_000, 'frozen'],
])('a step (local: %s) that waits %d ms, as for a sandbox that hangs, returns "%s"', async (isLocal, ms, expected) => {
  jest.useFakeTimers();
  jest.spyOn(Context, 'current').mockReturnValue({ info: { isLocal } });
  const result = lightIfLocal({ step: () => new Promise((resolve) => setTimeout(resolve, ms, 'frozen')) }).step();
  await jest.advanceTimersByTimeAsync(ms);
  expect([await result, jest.getTimerCount()]).toEqual([expected, 0]);
});
