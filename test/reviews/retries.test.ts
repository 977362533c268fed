// A retry goes on from the last state of the review that it retries, and takes its place.
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { storeDecision } from '../../packages/reviews/src/lifecycle/store-decision.ts';
import { Store } from '../../packages/store/src/index.ts';
import { act } from '../support/models.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service, installed } = useServiceInProcess((stand) => ({ models: stand.config({ attempts: 1 }) }));

const twoBugs = () => filesTarget({ 'app.js': 'a(); // BUG first\nb(); // BUG second\n' });
const stepsAsked = () => models.calls.map(({ step }) => step);
const failing = (step, seat) => models.on(step, (call) => (call.seat === seat ? act.status(401) : undefined));

async function decided(id, action, ...findings) {
  expect((await service.decide(id, action, { findings })).status).toBe(200);
  return service.settled(id);
}

async function retried(id) {
  models.reset();
  return service.settled((await service.decide(id, 'retry')).body.id);
}

/** Stores what a deadline does. A real one that is short enough to wait for could come before the test's own decision. */
async function expire(id) {
  const store = await Store.open({ file: join(installed.data, 'tribunal.db') });
  await store.transaction(async (records) => {
    const review = await records.reviews.lock(id);
    await storeDecision(records, review, { action: 'expire', reason: 'Nobody decided.', findings: [], by: 'deadline' });
    await records.outbox.add(review, { kind: 'signal', signal: { wait: review.wait } });
  });
  await store.close();
}

async function withOneDismissed() {
  const request = { target: twoBugs() };
  const { id } = await service.review(request);
  await decided(id, 'dismiss', 'C-001');
  return { id, request };
}

const stillWaiting = {
  gate: 'waiting',
  findings: [
    { id: 'C-002', blocking: true },
    { id: 'C-001', state: 'dismissed' },
  ],
  decisions: [{ action: 'dismiss' }],
  usage: { calls: 0 },
};

describe('a dismissal is kept', () => {
  test('through a cancellation, by a retry or a rerun, and the other finding can then be dismissed', async () => {
    const { id, request } = await withOneDismissed();
    await service.request('POST', `/v1/reviews/${id}/cancel`);
    const second = await retried(id);
    expect(second).toMatchObject({ ...stillWaiting, retryOf: id });

    await service.request('POST', `/v1/reviews/${second.id}/cancel`);
    const third = await service.review(request);
    expect(third).toMatchObject({ ...stillWaiting, retryOf: second.id });
    expect(await decided(third.id, 'dismiss', 'C-002')).toMatchObject({ gate: 'pass', verdict: 'ESCALATED' });
  });

  test('through an expiry', async () => {
    const { id, request } = await withOneDismissed();
    await expire(id);
    // A rerun has the signal sent at once.
    expect(await service.review(request)).toMatchObject({ id, expired: true });
    expect(await retried(id)).toMatchObject(stillWaiting);
  });
});

describe('a granted round and its patch are kept', () => {
  test.each([
    ['its fixer', 'fix', undefined, ['fix', 'rejudge', 'rejudge']],
    ['a judge', 'rejudge', 'B', ['rejudge']],
  ])('when the review loses %s', async (_, step, seat, bought) => {
    const { id } = await withOneDismissed();
    failing(step, seat);
    expect((await decided(id, 'fix', 'C-002')).gate).toBe('incomplete');

    const retry = await retried(id);
    expect(stepsAsked()).toEqual(bought);
    expect(retry).toMatchObject({
      gate: 'fix-ready',
      rounds: { fix: 1, budget: 1 },
      decisions: [{ action: 'dismiss' }, { action: 'fix' }],
    });
    expect(await service.get(`/v1/reviews/${retry.id}/patch`)).toContain('+b(); // FIXED second');
  });

  test('when it loses the matcher, over what the fix has caused', async () => {
    const { id } = await service.review({ target: twoBugs() });
    const edits = [{ path: 'app.js', find: 'BUG first', replace: 'BUG caused MEDIUM' }];
    models.on('fix', () => ({ workUnits: [{ findingId: 'C-001', summary: 'Swaps it.', edits }] }));
    failing('match');
    expect((await decided(id, 'fix', 'C-001')).gate).toBe('incomplete');

    const { findings } = await retried(id);
    expect(stepsAsked()).toEqual(['match']);
    expect(findings.filter(({ severity }) => severity === 'MEDIUM')).toMatchObject([{ class: 'CONFIRMED' }]);
  });

  test('and a round that was spent is not granted again', async () => {
    const { id } = await service.review({ target: twoBugs() });
    await decided(id, 'fix', 'C-001');
    await service.request('POST', `/v1/reviews/${id}/cancel`);
    expect(await retried(id)).toMatchObject({ gate: 'waiting', hasPatch: true, usage: { calls: 0 } });
  });
});

describe('only the latest attempt can be decided', () => {
  test.each(['retry', 'rerun'])('after a %s, the first refuses with a link to it', async (how) => {
    const request = { target: twoBugs() };
    failing('review', 'B');
    const { id } = await service.review(request);
    models.reset();
    const latest = await (how === 'retry' ? retried(id) : service.review(request));
    await decided(latest.id, 'reject');

    for (const action of ['override', 'retry']) {
      const { status, body } = await service.decide(id, action);
      expect([status, body.review]).toEqual([409, `/v1/reviews/${latest.id}`]);
      expect(body.detail).toContain(latest.id);
    }
    expect(await service.get(`/v1/reviews/${id}`)).toMatchObject({ gate: 'incomplete', actions: [] });
    expect((await service.review(request)).gate).toBe('fail');
  });

  test("but a subject that another's rerun has left behind can retry, and so joins that one", async () => {
    const target = twoBugs();
    failing('review', 'B');
    const { id } = await service.review({ target, subject: 'pull/1' });
    models.reset();
    const rerun = await service.review({ target, subject: 'pull/2' });
    expect((await service.decide(id, 'override')).status).toBe(409);
    expect(await retried(id)).toMatchObject({
      id: rerun.id,
      submissions: [{ subject: 'pull/2' }, { subject: 'pull/1' }],
    });
  });
});

test('a push after a retry that got through does not read again what the failed attempt left unmatched', async () => {
  const { push } = pullRequestsOn({ models, service })();
  failing('review', 'B');
  const first = await push({ 'app.js': 'a(); // BUG first\n' });
  expect((await retried(first.id)).gate).toBe('waiting');
  await push({ 'notes.txt': 'A note.\n' });
  expect(models.callsTo('review').flatMap(({ files }) => files.map(({ path }) => path))).toEqual([
    'notes.txt',
    'notes.txt',
  ]);
});
