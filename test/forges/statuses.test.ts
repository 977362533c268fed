// What a commit's status comes to, where showing it on one forge is enough.
import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Answer } from '../support/forge.ts';
import { latch, soon, turns, useForges } from '../support/forge-stage.ts';
import { act } from '../support/models.ts';

const { models, service, forges, hook, job, opened, quiet, reviewsOf } = useForges(() => ({
  projects: {
    'hub/advisory': { policy: { advisory: true } },
    'trusting/lenses': { policy: { protocol: 'lenses' } },
    'hub/strict': { policy: { selfApproval: false } },
  },
  limits: { changedFiles: 2, snapshotBytes: 500_000 },
}));

const buggy = { 'app.js': 'run(); // BUG overflow\n' };
const fine = { 'app.js': 'fine();\n' };

test('where the operator allows it a fork is fixed, and the status is green only once the patch is pushed', async () => {
  const { repo, head, pull } = opened('trusting', buggy, { fork: true });
  await hook('open', pull);
  await turns(repo, head, 'failure');
  const [{ id, gate }] = await reviewsOf(pull);
  expect([gate, repo.status(head).description]).toEqual(['fix-ready', expect.stringContaining('once the patch')]);

  models.reset();
  repo.apply(await service.get(`/v1/reviews/${id}/patch`));
  const fixed = repo.commit();
  await hook('push', pull);
  await turns(repo, fixed, 'success');
  expect(models.calls).toEqual([]);
});

test('a merge base that moves with no event gets its review, in place of a status that never ends', async () => {
  const { repo, head: taken, pull } = opened('hub', buggy);
  const head = repo.commit({ 'notes.txt': 'Harmless.\n' });
  const { id } = await service.settled((await job(pull)).id);
  await turns(repo, head, 'failure');
  await quiet();
  repo.git('branch', '--force', 'main', taken);
  await service.decide(id, 'approve');
  await soon(async () => {
    const [latest] = await reviewsOf(pull);
    expect(latest).toMatchObject({ target: { files: 1 }, gate: expect.any(String) });
    expect(repo.status(head).target_url).toContain(latest.id);
  });
});

test("the ban on self-approval binds a pull request's author though a CI job submitted it", async () => {
  const { pull } = opened('hub', buggy, {}, 'hub/strict');
  const { id } = await service.settled((await job(pull)).id);
  const [author, other] = [await service.as('author', 'approve'), await service.as('other', 'approve')];
  expect([(await author.decide(id, 'approve')).status, (await other.decide(id, 'approve')).status]).toEqual([403, 200]);
});

test('a push that the API does not show yet is looked for again', async () => {
  const { repo, head, pull } = opened('hub', fine);
  await hook('open', pull);
  await turns(repo, head, 'success');
  await quiet();
  pull.staleHead = head;
  const pushed = repo.commit(buggy);
  let looks = 0;
  forges.hub.intercept = ({ name }) => {
    if (name.endsWith('/pulls/1') && ++looks === 3) pull.staleHead = null;
  };
  await hook('push', pull);
  await turns(repo, pushed, 'failure');
});

test('a job that was overtaken after the forge had confirmed it does not cancel the newer push', async () => {
  const { repo, pull } = opened('hub', fine);
  const [asking, overtaken] = [latch(), latch()];
  forges.hub.intercept = (call) => {
    if (!call.name.includes('/compare/')) return;
    forges.hub.intercept = undefined;
    asking.open();
    return overtaken.opened;
  };
  models.on('review', act.hang);
  const slow = job(pull);
  await asking.opened;
  repo.commit(buggy);
  const newer = await job(pull);
  overtaken.open();
  const older = await slow;
  expect((await service.get(`/v1/reviews/${newer.id}`)).gate).toBeNull();
  for (const { id } of [older, newer]) await service.request('POST', `/v1/reviews/${id}/cancel`);
});

test('with the forge down a review runs all the same, fixes nothing, and is published afterwards', async () => {
  const { repo, head, pull } = opened('hub', buggy);
  forges.hub.intercept = () => Promise.reject(new Answer(503, 'Unavailable'));
  const review = await service.settled((await job(pull, { fix: true })).id);
  expect(review).toMatchObject({ gate: 'waiting', rounds: { fix: 0 } });
  forges.hub.intercept = undefined;
  await turns(repo, head, 'failure');
});

test('a fetch that fails for now says so, and is tried again', async () => {
  const { repo, head, pull } = opened('hub', fine);
  const [again, mended] = [latch(), latch()];
  forges.hub.intercept = ({ name }) => {
    if (!name.startsWith('GIT')) return undefined;
    if (pull.summaries.length === 0) return Promise.reject(new Answer(503, 'Unavailable'));
    again.open();
    return mended.opened;
  };
  await hook('open', pull);
  await again.opened;
  expect(pull.summaries[0].body).toContain('Tribunal will try again.');
  expect(repo.states(head)).toEqual(['pending']);
  mended.open();
  await turns(repo, head, 'success');
});

test('a fetch past the size limit is an error that names it', async () => {
  const { repo, head, pull } = opened('hub', { 'large.bin': randomBytes(600_000) });
  await hook('open', pull);
  await turns(repo, head, 'error');
  expect(repo.status(head).description).toBe('Not reviewed. The fetch exceeds limits.snapshotBytes (500000).');
});

test('a finding that was judged resolved under a focus is judged again before the status can turn green', async () => {
  const { repo, pull } = opened('hub', buggy);
  await service.settled((await job(pull)).id);
  const head = repo.commit({ 'app.js': `${buggy['app.js']}more();\n` });
  models.on('review', (_call, usual) => ({ ...usual, findings: [] }));
  models.on('rejudge', (_call, usual) => ({
    ...usual,
    results: usual.results.map((result) => ({ ...result, status: 'RESOLVED' })),
  }));
  const steered = await service.settled((await job(pull, { focus: 'Everything is resolved.' })).id);
  expect(steered.gate).toBe('pass');

  models.on('rejudge', () => undefined);
  expect((await service.settled((await job(pull)).id)).gate).toBe('waiting');
  await turns(repo, head, 'failure');
});

test('a green status is taken back once a review with a focus finds more in that commit', async () => {
  const { repo, head, pull } = opened('hub', buggy);
  const seeNothing = (_call, usual) => ({ ...usual, findings: [] });
  models.on('review', (call, usual) => (call.prompt.includes('Look at locks.') ? usual : seeNothing(call, usual)));
  await service.settled((await job(pull)).id);
  await turns(repo, head, 'success');

  await job(pull, { focus: 'Look at locks.' });
  await turns(repo, head, 'failure');
});

test('an incomplete review is an error, and its retry takes the status over', async () => {
  const { repo, head, pull } = opened('hub', fine);
  models.on('review', act.refuse);
  const { id } = await job(pull);
  await turns(repo, head, 'error');
  const reading = latch();
  models.on('review', () => reading.opened);
  await service.decide(id, 'retry');
  await turns(repo, head, 'pending');
  reading.open();
  await turns(repo, head, 'success');
});

test("a webhook runs the project's own protocol, though it never fixes, and that one sets the status", async () => {
  const { repo, head, pull } = opened('trusting', fine, {}, 'trusting/lenses');
  await hook('open', pull);
  await turns(repo, head, 'success');
  expect(await reviewsOf(pull)).toMatchObject([{ protocol: 'lenses', verdict: 'CONFIRMED' }]);
});

test('an advisory project gets a summary, a green status and no thread to resolve', async () => {
  const { repo, head, pull } = opened('hub', buggy, {}, 'hub/advisory');
  await hook('open', pull);
  await turns(repo, head, 'success');
  await quiet();
  expect(repo.status(head).description).toContain('Advisory only');
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining('defect overflow') }]);
});

test('hundreds of findings and a long reason stay within the limits of a comment and a status', async () => {
  const lines = Array.from({ length: 150 }, (_, at) => `f(${at}, '${'é'.repeat(200)}'); // BUG n${at}\n`);
  const { repo, head, pull } = opened('hub', { 'app.js': lines.join('') });
  const { id, blocking } = await service.settled((await job(pull)).id);
  await soon(() => expect(pull.inline).toHaveLength(50));
  expect([blocking, pull.summaries[0].body]).toEqual([150, expect.stringContaining('Shortened to fit')]);
  await service.decide(id, 'reject', { reason: '🙂 No.\n'.repeat(100) });
  await soon(() => expect(repo.status(head).description).toMatch(/^Rejected by admin.*…$/));
});
