import { expect, test } from '@jest/globals';
import { stageProgressOf } from './progress.ts';

const stages = ['read', 'reproduce', 'fix', 'verdict'];
const verdicts = [{ verdict: 'ANY', fixRounds: 0 }];

/** One event a second. A name that is no stage is the type of its event. */
function stations(review, ...names) {
  const events = names.map((name, second) => ({
    at: new Date(second * 1_000).toISOString(),
    ...(stages.includes(name) ? { type: 'stage', stage: name } : { type: name, stage: null }),
  }));
  return stageProgressOf({ stages, stage: null, verdicts: [], failures: [], ...review }, events, names.length * 1_000);
}

test.each([
  ['queued', { status: 'queued' }, [], 'ahead ahead ahead ahead'],
  ['running', { status: 'running', stage: 'fix' }, ['read', 'fix'], 'done skipped active ahead'],
  ['running reproductions first', { status: 'running', stage: 'reproduce' }, ['reproduce'], 'ahead active ahead ahead'],
  ['waiting', { status: 'waiting', verdicts }, ['read', 'waiting'], 'done skipped skipped done'],
  [
    'being decided',
    { status: 'running', stage: 'decision', verdicts },
    ['read', 'waiting'],
    'done skipped skipped done',
  ],
  [
    'failed',
    { status: 'done', verdicts, failures: ['No reply.'] },
    ['read', 'reproduce', 'ended'],
    'done stopped skipped skipped',
  ],
  ['cancelled at work', { status: 'cancelled' }, ['read', 'ended'], 'stopped skipped skipped skipped'],
  [
    'replaced as it waited',
    { status: 'cancelled', verdicts },
    ['read', 'waiting', 'ended'],
    'done skipped skipped done',
  ],
])('the stages of a review that is %s', (_, review, events, states) => {
  expect(stations(review, ...events).map(({ state }) => state)).toEqual(states.split(' '));
});

test("a stage's time takes in its retries and every visit, but not the wait for a person", () => {
  const [read] = stations({ status: 'running', stage: 'read' }, 'read', 'retry', 'waiting', 'decision', 'read');
  expect(read).toEqual({ name: 'read', state: 'active', visits: 2, ms: 3_000 });
});
