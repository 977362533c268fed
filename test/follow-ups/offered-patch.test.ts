import { describe, expect, test } from '@jest/globals';
import { pullRequestsOn } from '../support/pull-request.ts';
import { finding } from '../support/script.ts';
import { eventually } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess();

const pullRequest = pullRequestsOn({ models, service });

const filesRead = (seat = 'A') =>
  models.callsTo('review').flatMap((call) => (call.seat === seat ? call.files.map(({ path }) => path) : []));
const seeNothing = (_call, usual) => ({ ...usual, findings: [] });
const resolveAll =
  (evidence) =>
  ({ entries }) => ({ results: entries.map(({ id }) => ({ id, status: 'RESOLVED', evidence })), findings: [] });

describe('the offered patch', () => {
  // Reviewers overlook this one, unless a test has them report it.
  const deeper = finding({ path: 'other.js', quote: 'other();', claim: 'The defect deeper strikes.' });
  const fixed = async () => {
    const request = pullRequest();
    const review = await request.push(
      { 'app.js': 'run(); // BUG one\n', 'other.js': 'other(); // BUG deeper HIGH only-Z\n' },
      { fix: true },
    );
    return { ...request, id: review.id, patch: await service.get(`/v1/reviews/${review.id}/patch`) };
  };

  test('applied exactly, passes with no model call', async () => {
    const { repo, push, patch, id } = await fixed();
    repo.apply(patch);
    expect(await push({})).toMatchObject({
      gate: 'pass',
      verdict: 'APPROVED',
      follows: [id],
      hasPatch: false,
    });
    expect(models.calls).toEqual([]);
    expect(await push({ 'other.js': 'other(2);\n' })).toMatchObject({
      gate: 'pass',
      findings: [{ state: 'resolved' }],
    });
    expect(filesRead()).toEqual(['other.js']);
  });

  test('applied with more, has the rest read', async () => {
    const { repo, push, patch } = await fixed();
    repo.apply(patch);
    expect(await push({ 'extra.js': 'run(); // BUG two\n' })).toMatchObject({
      gate: 'waiting',
      findings: [{ id: 'C-002' }, { id: 'C-001', state: 'resolved' }],
    });
  });

  test('does not pass a diff that adds the same lines, and removes others unread', async () => {
    const adding = (line) => `--- /dev/null\n+++ b/only.js\n@@ -0,0 +1 @@\n+${line}\n`;
    const reviewOf = (diff, fix) => service.review({ target: { type: 'diff', diff }, fix });
    expect((await reviewOf(adding('run(); // BUG diffed'), true)).gate).toBe('fix-ready');
    models.reset();
    await reviewOf(`${adding('run(); // FIXED diffed')}--- a/guard.js\n+++ /dev/null\n@@ -1 +0,0 @@\n-guard();\n`);
    expect(filesRead()).toEqual(['guard.js', 'only.js']);
  });

  test("applied exactly, does not make the subject forget a later push's findings", async () => {
    const { repo, push, patch } = await fixed();
    repo.apply(patch);
    await push({ 'extra.js': 'run(); // BUG two\n' });
    expect((await push({ 'extra.js': null })).gate).toBe('pass');
    models.on('review', seeNothing);
    expect((await push({ 'extra.js': 'run(); // BUG two\n', 'noise.txt': 'noise\n' })).gate).toBe('waiting');
  });

  test('applied exactly, does not pass once another review of that revision has found more', async () => {
    const { repo, push, review, patch } = await fixed();
    repo.apply(patch);
    models.on('review', (_call, usual) => ({ ...usual, findings: [deeper] }));
    expect((await push({}, { focus: 'security', subject: undefined })).gate).toBe('waiting');
    models.on('review', seeNothing);
    expect((await review()).gate).toBe('waiting');
  });

  test.each([
    ['waits', {}],
    ['has a patch of its own', { fix: true }],
  ])('applied exactly, does not shed what a review that %s has found since', async (_, more) => {
    const { repo, push, review, patch } = await fixed();
    models.on('review', (_call, usual) => ({ ...usual, findings: [deeper] }));
    const later = await review({ ...more, focus: 'security', subject: undefined });
    expect(later.gate).toBe(more.fix ? 'fix-ready' : 'waiting');

    models.reset();
    repo.apply(patch);
    const { gate, findings } = await push({});
    expect([gate, findings.find(({ blocking }) => blocking).claim]).toEqual(['waiting', deeper.claim]);
  });

  test('applied exactly, loses its pass to a review of that revision which was still reading', async () => {
    const { repo, subject, review, patch } = await fixed();
    repo.apply(patch);
    repo.commit({});
    let adopted;
    models.on('review', async (_call, usual) => (await eventually(() => adopted)) && { ...usual, findings: [deeper] });
    const { id } = await service.submitCommit(repo, { focus: 'security' });
    adopted = await service.settled((await service.submitCommit(repo, { subject })).id);
    expect([adopted.gate, (await service.settled(id)).gate]).toEqual(['pass', 'waiting']);

    models.reset();
    expect((await review()).gate).toBe('waiting');
  });

  test('left out, does not pass', async () => {
    const { push } = await fixed();
    models.on('rejudge', resolveAll(['It was fixed before.']));
    expect(await push({ 'other.js': 'other(2);\n' })).toMatchObject({
      gate: 'waiting',
      findings: [{ id: 'C-001', blocking: true, origin: { reopened: true } }],
    });
  });
});
