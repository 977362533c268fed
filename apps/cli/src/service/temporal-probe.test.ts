import { afterEach, expect, jest, test } from '@jest/globals';
import { Connection } from '@temporalio/client';
import { temporalProbe } from './temporal-probe.ts';

afterEach(() => void jest.restoreAllMocks());

const { withDeadline } = Connection.prototype;
const env = { TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS };

/** The first attempts begin after their deadline, as in a stall, and the rest have all the time they need. */
function stall(attempts) {
  let made = 0;
  return jest.spyOn(Connection.prototype, 'withDeadline').mockImplementation(function (_, call) {
    return withDeadline.call(this, Date.now() + (made++ < attempts ? -1 : 120_000), call);
  });
}

test('one missed deadline is not a failure', async () => {
  stall(1);
  expect(await temporalProbe(env)).toContain('namespace default');
});

test('two are', async () => {
  stall(2);
  await expect(temporalProbe(env)).rejects.toThrow('DEADLINE_EXCEEDED');
});

test('a refusal is reported at once', async () => {
  const attempts = stall(0);
  await expect(temporalProbe({ ...env, TEMPORAL_NAMESPACE: 'unknown' })).rejects.toThrow('NOT_FOUND');
  expect(attempts).toHaveBeenCalledTimes(1);
});
