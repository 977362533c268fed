// For a longer run: SEQUENCES=10000 SEED=2 npm test -- test/sequences
// A failure gives its seed and path. SEED=2 FROM=74 starts there, and SHRINK=1 cuts it down to the least that fails.
import { expect, jest, test } from '@jest/globals';
import { loadEngine } from './load.ts';

const sequences = Number(process.env.SEQUENCES ?? 200);
// One test holds every sequence, so its bound on hanging grows with their number.
jest.setTimeout(60_000 + sequences * 5_000);

test('a pass is earned, nothing that a person decided is lost, and nothing is bought twice', async () => {
  const { runSequences } = await loadEngine();
  const seen = await runSequences({
    seed: Number(process.env.SEED ?? 1),
    path: process.env.FROM ?? '',
    numRuns: sequences,
    endOnFailure: !process.env.SHRINK,
  });

  const actions = ['approve', 'reject', 'dismiss', 'fix', 'appeal', 'retry', 'override', 'rerun', 'cancel', 'expire'];
  const moves = ['wait', 'fallback', 'local', 'apply', 'challenge', 'upheld', 'refuted', 'reproduced'];
  const gates = ['pass', 'fail', 'incomplete', 'waiting', 'fix-ready'];
  expect(seen).toEqual(expect.arrayContaining([...actions, ...moves, ...gates]));
});
