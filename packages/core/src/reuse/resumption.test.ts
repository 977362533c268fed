import { expect, test } from '@jest/globals';
import { openLedger } from '../review/ledger.ts';
import { resumed } from './resumption.ts';

test.each([
  ['none could run', ['unavailable', 'unavailable'], [], 0],
  ['one could not run, and the attempt failed', ['passed', 'unavailable'], ['No check.'], 0],
  ['one could not run, and the attempt did without it', ['passed', 'unavailable'], [], 2],
  ['all ran, and the attempt failed', ['passed', 'failed'], ['No reply.'], 2],
])('a retry runs checks again only if they may have stopped it: %s', (_, statuses, failures, kept) => {
  const checks = statuses.map((status) => ({ round: 0, status }));
  const ledger = { ...openLedger('tree', { files: [] }), checks, failures };
  expect(resumed(ledger, 'rv-1').checks).toHaveLength(kept);
});
