// For a longer run: SEQUENCES=10000 SEED=2 npm test -- test/sequences
// A failure gives its seed and path. SEED=2 FROM=74 starts there, and SHRINK=1 cuts it down to the least that fails.
import { expect, jest, test } from '@jest/globals';
import { loadEngine } from './load.ts';

const { runSequences } = await loadEngine();

const sequences = Number(process.env.SEQUENCES ?? 200);
// One test holds every sequence, so its bound on hanging grows with their number.
jest.setTimeout(60_000 + sequences * 5_000);

const push = (...edits) => ({ push: edits });
const respond = (respond, which) => ({ respond, which });
const rebase = (update, numbers) => ({ update, numbers, rebase: true });

// Sequences that long runs have found, cut down. `meets` shows that the numbers still choose the same moves.
// biome-ignore format: one move to a line
test.each([
  {
    name: 'a rerun keeps an approval, although its review has joined two findings of the one before',
    planted: [[9, 5, 19], [14, 17, 9], [12, 13, 6]],
    moves: [
      { ...push(['rename', [7, 1, 4]]), locallyFirst: true },
      rebase('unguard', [14, 16, 15]),
      respond(5, 2),
      respond(5, 4),
      respond(47, 1),
    ],
    meets: ['local', 'approve', 'rerun'],
  },
  {
    name: "a new defect on a cured one's lines is not cleared by the cured one's reproduction",
    planted: [[6, 12, 3]],
    moves: [
      push(['plant', [3, 7, 16]]),
      push(['revertFile', [11, 15, 14]]),
      push(['plant', [7, 15, 8]], ['rename', [14, 12, 1]]),
      respond(36, 3),
    ],
    meets: ['reproduced', 'challenge', 'upheld'],
  },
  {
    name: 'a retry after a push that was taken back keeps what came of a challenge',
    planted: [[4, 19, 16]],
    moves: [
      respond(96, 5),
      respond(11, 2),
      push(['revertFile', [13, 3, 14]]),
      push(['revertPush', [4, 11, 0]]),
      respond(89, 4),
    ],
    meets: ['challenge', 'expire', 'retry'],
    project: 'reading',
  },
  {
    name: 'after a return to an earlier base, its pass survives an unrelated commit there',
    planted: [[12, 16, 3]],
    moves: [
      push(['plant', [2, 19, 1]]),
      rebase('guard', [3, 16, 4]),
      rebase('unguard', [12, 3, 5]),
      rebase('unrelated', [14, 15, 3]),
    ],
    meets: ['pass'],
  },
  {
    name: 'after a return to an earlier push, only what the next one touches is read',
    planted: [[2, 5, 6]],
    moves: [
      push(['rename', [11, 18, 14]]),
      rebase('unrelated', [18, 12, 11]),
      push(['rename', [18, 18, 3]]),
      push(['revertPush', [17, 11, 5]]),
      push(['note', [18, 15, 14]]),
    ],
    meets: ['pass'],
  },
  {
    name: "a dismissal lasts, although the author's own review had the same finding and resolved it",
    planted: [[10, 16, 13], [1, 11, 13], [15, 11, 2]],
    moves: [
      push(['rename', [1, 4, 13]]),
      respond(39, 6),
      { ...push(['touch', [12, 18, 5]]), locallyFirst: true },
      push(['plant', [9, 11, 12]], ['guard', [13, 19, 17]]),
      { ...push(['plant', [7, 15, 2]]), locallyFirst: true },
      push(['rename', [17, 9, 16]], ['unguard', [3, 18, 9]]),
    ],
    last: { trouble: { step: 'match', why: 'down', models: ['second', 'third'] }, changesBlockAt: true },
    meets: ['local', 'dismiss', 'incomplete'],
  },
])('$name', async ({ planted, moves, last, meets, project = 'running' }) => {
  const events = moves.map((happens, index) => ({ happens, ...(index === moves.length - 1 && last) }));
  const seen = await runSequences({ examples: [[[planted, events, project]]], numRuns: 1 });
  expect(seen).toEqual(expect.arrayContaining(meets));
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
