import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/files.ts';
import { act } from '../support/models.ts';
import { filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess(() => ({
  projects: {
    capped: { policy: { fixRounds: 1, maxFixRounds: 2 } },
    'four-eyes': { policy: { selfApproval: false } },
    rollout: { policy: { advisory: true } },
  },
}));

const twoBugs = () => filesTarget({ 'app.js': 'a(); // BUG first\nb(); // BUG second HIGH only-A\n' });
const escalated = (more = {}) => service.review({ target: twoBugs(), ...more });

describe('approve and reject', () => {
  test.each([
    ['approve', 'pass'],
    ['reject', 'fail'],
  ])('%s settles the gate, is recorded with who and when, and leaves the verdict', async (action, gate) => {
    const { id, target } = await escalated();
    const approver = await service.as('release-manager', 'approve');
    expect((await approver.decide(id, action, { reason: ' ' })).body).toMatchObject({ status: 422, field: 'reason' });
    expect((await approver.decide(id, action, { reason: 'Known risk.' })).status).toBe(200);
    expect(await service.settled(id)).toMatchObject({
      status: 'done',
      verdict: 'ESCALATED',
      gate,
      waitingOn: null,
      decisions: [
        {
          action,
          reason: 'Known risk.',
          by: 'release-manager',
          at: expect.stringMatching(/^\d{4}-.*Z$/),
          digest: target.digest,
        },
      ],
    });
  });

  test('of decisions sent at once, one wins and the others get 409', async () => {
    const { id } = await escalated();
    const actions = ['approve', 'reject', 'approve', 'reject'];
    const statuses = (await Promise.all(actions.map((action) => service.decide(id, action)))).map(
      ({ status }) => status,
    );
    expect(statuses.toSorted()).toEqual([200, 409, 409, 409]);
    const winner = actions[statuses.indexOf(200)];
    expect(await service.settled(id)).toMatchObject({
      gate: winner === 'approve' ? 'pass' : 'fail',
      decisions: [{ action: winner }],
    });
  });

  test('a decision is bound to its digest, and does not pass other content', async () => {
    const repo = repository();
    repo.commit({ 'app.js': 'a(); // BUG first\n' });
    const { id, target } = await service.reviewBranch(repo, '--subject', 'bound');
    expect((await service.decide(id, 'approve', { digest: 'sha256:other' })).body).toMatchObject({
      status: 409,
      field: 'digest',
    });
    await service.decide(id, 'approve', { digest: target.digest });
    expect(await service.reviewBranch(repo, '--subject', 'bound')).toMatchObject({ id, exit: 0 });

    repo.commit({ 'more.js': 'more();\n' });
    expect(await service.reviewBranch(repo, '--subject', 'bound')).toMatchObject({ gate: 'waiting', decisions: [] });
  });

  test('approving what a patch leaves open passes the fixed revision, not the submitted one', async () => {
    const repo = repository();
    repo.commit({ 'app.js': 'a(); // BUG first\nb(); // BUG second HIGH only-A\n' });
    const { id } = await service.reviewBranch(repo, '--fix');
    await service.decide(id, 'approve');
    expect((await service.settled(id)).gate).toBe('fix-ready');

    repo.apply(await service.get(`/v1/reviews/${id}/patch`));
    repo.commit();
    models.reset();
    expect(await service.reviewBranch(repo)).toMatchObject({
      gate: 'pass',
      verdict: 'ESCALATED',
      decisions: [{ action: 'approve', review: id }],
    });
    expect(models.calls).toEqual([]);
  });
});

test('dismiss clears the named findings, and passes when none severe is left', async () => {
  const { id, deadline } = await escalated();
  expect((await service.decide(id, 'dismiss')).body).toMatchObject({
    status: 422,
    detail: expect.stringContaining('C-001, S-001'),
  });
  expect((await service.decide(id, 'dismiss', { findings: ['C-009'] })).status).toBe(422);

  await service.decide(id, 'dismiss', { findings: ['S-001'] });
  expect(await service.settled(id)).toMatchObject({ gate: 'waiting', blocking: 1, deadline });
  expect((await service.decide(id, 'approve', { wait: 1 })).status).toBe(409);
  await service.cli(['decide', id, 'dismiss', '--findings', 'c-001', '--reason', 'Unreachable.']);
  expect(await service.settled(id)).toMatchObject({
    gate: 'pass',
    verdict: 'ESCALATED',
    findings: [{ state: 'dismissed' }, { state: 'dismissed' }],
  });
});

test("an author's bug waits on the author, until an appeal hands it to an approver", async () => {
  const author = await service.as('ci', 'submit');
  const { id, waitingOn, actions } = await author.review({ target: twoBugs() });
  expect({ waitingOn, actions }).toEqual({ waitingOn: 'author', actions: ['challenge', 'appeal'] });
  for (const action of ['approve', 'reject', 'dismiss', 'fix', 'override'])
    expect((await author.decide(id, action)).status).toBe(403);

  await author.decide(id, 'appeal');
  expect(await author.settled(id)).toMatchObject({ gate: 'waiting', waitingOn: 'approver', actions: ['challenge'] });
  expect((await author.decide(id, 'appeal')).status).toBe(409);
});

describe('fix', () => {
  test('authorises the named findings, a SUSPECT too, and ends in a new verdict beside the first', async () => {
    const { id } = await escalated();
    await service.decide(id, 'fix', { findings: ['S-001'] });
    expect(await service.settled(id)).toMatchObject({ gate: 'waiting', rounds: { fix: 1, budget: 1 } });
    expect(models.callsTo('fix').map(({ entries }) => entries.map((entry) => entry.id))).toEqual([['S-001']]);

    await service.decide(id, 'fix', { findings: ['C-001'] });
    const review = await service.settled(id);
    expect(review).toMatchObject({ gate: 'fix-ready', rounds: { fix: 2, budget: 2 } });
    expect(review.verdicts.map(({ verdict }) => verdict)).toEqual(['ESCALATED', 'ESCALATED', 'APPROVED']);
  });

  test('grants one round at a time, up to the hard cap', async () => {
    models.on('fix', () => ({ workUnits: [] }));
    const { id } = await escalated({ project: 'capped', fix: true });
    await service.decide(id, 'fix');
    expect(await service.settled(id)).toMatchObject({ waitingOn: 'approver', rounds: { fix: 2, budget: 2, cap: 2 } });
    expect((await service.decide(id, 'fix')).body).toMatchObject({
      status: 409,
      detail: expect.stringContaining('hard cap of 2'),
    });
    expect(models.callsTo('fix')).toHaveLength(2);
  });
});

describe("a provider's outage", () => {
  const duringOutage = async (request) => {
    models.on('review', ({ seat }) => (seat === 'B' ? act.status(401) : undefined));
    const review = await service.review(request);
    models.reset();
    return review;
  };

  test.each(['retry', 'rerun'])('a %s returns a linked review that buys only the missing reply', async (how) => {
    const request = { target: filesTarget({ 'app.js': 'fine();\n' }) };
    const { id } = await duringOutage(request);
    const next =
      how === 'retry'
        ? (await service.decide(id, 'retry')).body
        : await service.submit({ ...request, description: 'Reworded.' });
    expect(await service.settled(next.id)).toMatchObject({ retryOf: id, gate: 'pass' });
    expect(models.calls.map(({ seat }) => seat)).toEqual(['B']);
    expect((await service.submit(request)).id).toBe(next.id);
    expect((await service.decide(next.id, 'retry')).status).toBe(409);
  });

  test('override needs an admin, passes the gate, and says everywhere that nothing was reviewed', async () => {
    const request = { target: filesTarget({ 'app.js': 'hotfix();\n' }) };
    const { id } = await duringOutage(request);
    expect((await service.decide(id, 'approve')).status).toBe(409);
    expect((await (await service.as('lead', 'approve')).decide(id, 'override')).status).toBe(403);

    expect((await service.decide(id, 'override')).body).toMatchObject({
      gate: 'pass',
      verdict: 'INCOMPLETE',
      overridden: true,
    });
    expect(await service.submit(request)).toMatchObject({ id, gate: 'pass' });
    expect((await service.cli(['show', id])).stdout).toContain('overridden, not reviewed');
    expect((await service.cli(['list'])).stdout).toContain('overridden, not reviewed');
    expect((await service.decide((await escalated()).id, 'override')).status).toBe(409);
  });
});

test("policy can forbid accepting one's own submission", async () => {
  const [submitter, colleague] = [await service.as('submitter', 'approve'), await service.as('colleague', 'approve')];
  const { id, actions } = await submitter.review({ project: 'four-eyes', target: twoBugs() });
  expect(actions).toEqual(['reject', 'fix', 'challenge', 'appeal']);
  expect((await submitter.decide(id, 'approve')).body).toMatchObject({
    status: 403,
    detail: expect.stringContaining('someone else'),
  });
  expect((await submitter.decide(id, 'dismiss', { findings: ['C-001'] })).status).toBe(403);
  expect((await colleague.decide(id, 'approve')).status).toBe(200);
});

test('an advisory project reports what it would have blocked, and blocks nothing', async () => {
  const review = await escalated({ project: 'rollout' });
  expect(review).toMatchObject({
    status: 'done',
    verdict: 'ESCALATED',
    gate: 'pass',
    advisoryGate: 'waiting',
    blocking: 2,
  });
  expect((await service.cli(['show', review.id])).stdout).toContain('advisory; would be waiting');
});
