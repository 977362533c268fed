import { afterEach, expect, jest, test } from '@jest/globals';
import { Config } from '@tribunal/core';
import { scratchFolder } from '../../../../test/support/files.ts';
import { supervise } from './supervision.ts';

afterEach(() => void jest.restoreAllMocks());

// Others write to the same disk.
const settings = { ...Config.parse({}).sandbox, diskBytes: Number.POSITIVE_INFINITY };
const run = (command, timeout) =>
  supervise({ command, folder: scratchFolder(), env: { PATH: process.env.PATH } }, timeout, settings);

test.each([
  ['finished during it', ['true']],
  ['stood still too', ['sleep', '0.4']],
])('a stall does not time out a command that %s', async (_, command) => {
  const running = run(command, '1m');
  for (const clock of [Date, performance]) {
    const now = clock.now.bind(clock);
    jest.spyOn(clock, 'now').mockImplementation(() => now() + 3_600_000);
  }
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150);
  expect(await running).toMatchObject({ exit: 0, stopped: undefined });
});

test.each([600, 1_500])('a command that uses up its time is stopped, if it is looked at every %i ms', async (ms) => {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += ms));
  expect(await run(['sleep', '600'], '1s')).toMatchObject({ exit: null, stopped: { reason: 'it timed out after 1s' } });
});
