// For a longer run: SEQUENCES=10000 SEED=2 npm test -- test/sequences
// A failure gives its seed and path. SEED=2 FROM=74 starts there, and SHRINK=1 cuts it down to the least that fails.
import { expect, jest, test } from '@jest/globals';
import { loadEngine } from './load.ts';

const { runSequences } = await loadEngine();

const sequences = Number(process.env.SEQUENCES ?? 200);
// One test holds every sequence, so its bound on hanging grows with their number.
jest.setTimeout(60_000 + sequences * 5_000);

test('a rerun keeps an approval, although its review has joined two findings of the one before', async () => {
  const planted = [
    [9, 5, 19],
    [14, 17, 9],
    [12, 13, 6],
  ];
  const events = [
    { push: [['rename', [7, 1, 4]]], locallyFirst: true },
    { update: 'unguard', rebase: true, numbers: [14, 16, 15] },
    { respond: 5, which: 2 },
    { respond: 5, which: 4 },
    { respond: 47, which: 1 },
  ].map((happens) => ({ happens }));
  const seen = await runSequences({ examples: [[[planted, events, 'running']]], numRuns: 1 });
  expect(seen).toEqual(expect.arrayContaining(['local', 'approve', 'rerun']));
});

test('a pass is earned, nothing that a person decided is lost, and nothing is bought twice', async () => {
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
