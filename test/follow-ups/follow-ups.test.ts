import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/files.ts';
import { serveInProcess } from '../support/in-process/command.ts';
import { act, startModels } from '../support/models.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { filesTarget, installation } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess();

const pullRequest = pullRequestsOn({ models, service });

const filesRead = (seat = 'A') =>
  models.callsTo('review').flatMap((call) => (call.seat === seat ? call.files.map(({ path }) => path) : []));
const stepsAsked = () => models.calls.map(({ step }) => step);
const seeNothing = (_call, usual) => ({ ...usual, findings: [] });
const resolveAll =
  (evidence) =>
  ({ entries }) => ({ results: entries.map(({ id }) => ({ id, status: 'RESOLVED', evidence })), findings: [] });

describe('only the delta is read', () => {
  test("a one-file follow-up to a 60-file review sends under 10% of the first review's bytes", async () => {
    const source = (n) =>
      Array.from({ length: 40 }, (_, line) => `export const value${line} = compute(${n}, ${line}, 10);\n`).join('');
    const { push } = pullRequest();
    await push(Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`src/module${n}.js`, source(n)])));
    const bytes = () => models.calls.reduce((sum, call) => sum + call.bytes, 0);
    const first = bytes();

    const review = await push({ 'src/module7.js': `${source(7)}more();\n` });
    expect([review.gate, filesRead('A'), filesRead('B')]).toEqual(['pass', ['src/module7.js'], ['src/module7.js']]);
    expect(review.coverage.filter(({ state }) => state === 'reviewed')).toHaveLength(60);
    expect(bytes() / first).toBeLessThan(0.1);
  });

  test('--since links reviews that have no subject', async () => {
    const repo = repository();
    repo.commit({ 'a.js': 'a();\n', 'b.js': 'b();\n' });
    const first = await service.reviewBranch(repo);
    repo.commit({ 'b.js': 'b(2);\n' });
    models.reset();
    expect(await service.reviewBranch(repo, '--since', first.id)).toMatchObject({ follows: [first.id], gate: 'pass' });
    expect(filesRead()).toEqual(['b.js']);
  });

  test('after a rebase and force-push, an edit that only moved is not read again, and its finding moves with it', async () => {
    const lines = Array.from({ length: 30 }, (_, n) => `line(${n});\n`).join('');
    const { repo, push, review } = pullRequest({ 'shared.js': lines });
    await push({ 'shared.js': `${lines}tail(); // BUG minor LOW\n`, 'own.js': 'own();\n' });
    repo.git('switch', '--quiet', 'main');
    repo.commit({ 'shared.js': `head();\n${lines}` });
    repo.git('switch', '--quiet', 'work');
    repo.git('rebase', '--quiet', 'main');
    repo.write({ 'own.js': 'own(2);\n' });
    repo.git('commit', '--quiet', '--all', '--amend', '--no-edit');

    expect(await review()).toMatchObject({
      gate: 'pass',
      findings: [{ id: 'C-001', startLine: 32, origin: { reopened: false } }],
    });
    expect([stepsAsked(), filesRead()]).toEqual([['review', 'review'], ['own.js']]);
  });

  test('the same edit at another place in the same file is read, also after a rebase', async () => {
    const handler = (guard) => `${'a();\n'.repeat(4)}${guard}${'b();\n'.repeat(4)}`;
    const { repo, push } = pullRequest({ 'routes.js': handler('auth();\n').repeat(2) });
    await push({ 'routes.js': handler('') + handler('auth();\n') });
    await push({ 'routes.js': handler('auth();\n') + handler('') });
    expect(filesRead()).toEqual(['routes.js']);

    const top = 'start();\n'.repeat(9);
    repo.git('switch', '--quiet', 'main');
    repo.commit({ 'routes.js': top + handler('auth();\n').repeat(2) });
    repo.git('switch', '--quiet', '--force-create', 'work');
    await push({ 'routes.js': top + handler('') + handler('auth();\n') });
    expect(filesRead()).toEqual(['routes.js']);
  });

  test('another focus, or other rules, mean that everything is read again', async () => {
    const { push } = pullRequest();
    await push({ 'a.js': 'a();\n' });
    await push({ 'b.js': 'b();\n' }, { focus: 'security' });
    expect(filesRead()).toEqual(['a.js', 'b.js']);
  });
});

describe('a red review cannot be re-rolled', () => {
  test('identical content returns the same review with no model call, whatever its commit or description', async () => {
    const { repo, push, review } = pullRequest();
    const first = await push({ 'app.js': 'run(); // BUG one\n' });
    models.on('review', seeNothing);
    repo.git('commit', '--quiet', '--amend', '--message', 'Reworded, and quite harmless');
    expect(await review()).toMatchObject({ id: first.id, status: 'waiting' });
    expect(await service.reviewBranch(repo)).toMatchObject({ id: first.id, exit: 4 });
    expect(models.calls).toEqual([]);
  });

  test('open findings are judged again after a push that does not touch them, even by reviewers who would wave them through', async () => {
    const { push } = pullRequest();
    await push({ 'app.js': 'run(); // BUG one\n' });
    models.on('rejudge', resolveAll(['Seems fine now.']));
    const review = await push({ 'other.js': 'other();\n' });
    expect(stepsAsked()).toEqual(['review', 'review', 'rejudge', 'rejudge']);
    expect(review).toMatchObject({
      gate: 'waiting',
      findings: [{ id: 'C-001', resolution: 'UNRESOLVED', resolutionNote: expect.stringContaining('unchanged') }],
    });

    models.on('rejudge', resolveAll(['guard.js now rejects that input.']));
    expect((await push({ 'guard.js': 'guard();\n' })).gate).toBe('pass');
    models.reset();
    expect(await push({ 'guard.js': null })).toMatchObject({
      gate: 'waiting',
      findings: [{ origin: { reopened: true } }],
    });
  });

  test.each([
    ['cancelling', (id) => service.request('POST', `/v1/reviews/${id}/cancel`)],
    ['rejection', (id) => service.decide(id, 'reject')],
  ])('they outlive %s, for that content under no subject too', async (_, end) => {
    const target = filesTarget({ 'app.js': 'run(); // BUG one\n' });
    await end((await service.review({ target })).id);
    models.on('review', seeNothing);
    models.on('rejudge', resolveAll(['app.js is fine.']));
    for (const change of [{}, { focus: 'style only' }, { policy: { decisionTimeout: '6d' } }]) {
      const { gate, findings } = await service.review({ target, ...change });
      expect([gate === 'pass', findings]).toMatchObject([false, [{ id: 'C-001', blocking: true }]]);
    }
  });

  test('they outlive a change of models', async () => {
    const own = await startModels();
    const installed = installation({ models: own.config() });
    const target = filesTarget({ 'app.js': 'run(); // BUG one\n' });
    const before = await serveInProcess(installed);
    const first = await before.review({ target });
    await before.stop();

    installed.configure({ models: own.config({ model: 'gentler' }) });
    own.on('review', seeNothing);
    const after = await serveInProcess(installed);
    const second = await after.review({ target });
    await Promise.all([after.stop(), own.stop()]);
    expect(second).toMatchObject({
      gate: 'waiting',
      follows: [first.id],
      findings: [{ judgments: [{ seat: 'A' }, { seat: 'B' }] }],
    });
  });

  test('a subject cannot shed them by having its next push reviewed under no subject first', async () => {
    const { repo, push, review } = pullRequest();
    await push({ 'app.js': 'run(); // BUG one\n' });
    repo.commit({ 'noise.txt': 'noise\n' });
    models.on('review', seeNothing);
    expect((await service.reviewBranch(repo)).gate).toBe('pass');
    const linked = await review();
    expect(linked.gate).toBe('waiting');
    expect((await review()).id).toBe(linked.id);
  });

  test('nor by going back to content that had passed, and then forward again', async () => {
    const { push } = pullRequest();
    const green = await push({ 'app.js': 'fine();\n' });
    await push({ 'bad.js': 'run(); // BUG one\n' });
    expect(await push({ 'bad.js': null })).toMatchObject({ id: green.id, gate: 'pass' });
    models.on('review', seeNothing);
    expect((await push({ 'bad.js': 'run(); // BUG one\n', 'noise.txt': 'noise\n' })).gate).toBe('waiting');
  });

  test('nor by retrying an attempt that was made before they were found', async () => {
    const target = filesTarget({ 'app.js': 'run(); // BUG one\n' });
    models.on('review', () => act.status(401));
    const { id } = await service.review({ target });
    models.reset();
    await service.review({ target, focus: 'errors' });
    models.on('review', seeNothing);
    expect((await service.settled((await service.decide(id, 'retry')).body.id)).gate).toBe('waiting');
  });

  test.each([
    ['waits', { focus: 'security' }, 'waiting'],
    ['has a patch', { fix: true, fresh: true }, 'fix-ready'],
  ])('an older pass is not handed out once a review of that content has found more, and %s', async (_, more, gate) => {
    const { push, review } = pullRequest();
    models.on('review', seeNothing);
    expect((await push({ 'app.js': `run(); // BUG late-${gate}\n` })).gate).toBe('pass');
    models.reset();
    expect((await review({ ...more, subject: undefined })).gate).toBe(gate);

    models.on('review', seeNothing);
    const again = await review();
    expect(again).toMatchObject({ gate: 'waiting', findings: [{ blocking: true }] });
    expect((await review()).id).toBe(again.id);
  });

  test('an approval stands while later reviews find only what it accepted, and falls to a rejection', async () => {
    const target = filesTarget({ 'app.js': 'run(); // BUG one\n' });
    const { id } = await service.review({ target });
    await service.decide(id, 'approve');
    await service.settled(id);
    const focused = await service.review({ target, focus: 'security' });
    expect([focused.gate, await service.review({ target })]).toMatchObject(['waiting', { id, gate: 'pass' }]);

    await service.decide(focused.id, 'reject');
    await service.settled(focused.id);
    expect((await service.review({ target })).gate).toBe('waiting');
  });

  test('nor is a pass lost to an attempt whose retry was approved', async () => {
    const target = filesTarget({ 'app.js': 'run(); // BUG lone HIGH only-A\n' });
    models.on('review', seeNothing);
    const { id } = await service.review({ target });
    models.reset();
    models.on('verify', () => act.status(401));
    expect((await service.review({ target, focus: 'security' })).gate).toBe('incomplete');
    models.reset();
    const retried = await service.review({ target, focus: 'security' });
    await service.decide(retried.id, 'approve');
    await service.settled(retried.id);
    expect(await service.review({ target })).toMatchObject({ id, gate: 'pass' });
  });

  test('only an approver may ask for a fresh review', async () => {
    const target = filesTarget({ 'app.js': 'run(); // BUG one\n' });
    await service.review({ target });
    models.on('review', seeNothing);
    expect(
      (await (await service.as('ci', 'submit')).request('POST', '/v1/reviews', { target, fresh: true })).status,
    ).toBe(403);
    expect((await (await service.as('lead', 'approve')).review({ target, fresh: true })).gate).toBe('pass');
  });
});

describe('superseding', () => {
  test.each([
    ['a rerun of', true],
    ['the late first run of', false],
  ])("%s an older commit's job does not cancel the newer review", async (_, ranBefore) => {
    const { repo, subject, push, review } = pullRequest();
    const older = repo.commit({ 'app.js': 'run(); // BUG one\n' });
    if (ranBefore) await review();
    const newer = await push({ 'app.js': 'run(2); // BUG one\n' });
    expect((await service.reviewBranch(repo, '--subject', subject, '--head', older)).id).not.toBe(newer.id);
    expect((await service.get(`/v1/reviews/${newer.id}`)).status).toBe('waiting');
  });

  test('a review that two subjects share is cancelled only when both have moved on', async () => {
    const { repo, push, review } = pullRequest();
    const shared = await push({ 'app.js': 'run(); // BUG one\n' });
    await review({ subject: 'twin' });
    await push({ 'more.js': 'more();\n' });
    expect((await service.get(`/v1/reviews/${shared.id}`)).status).toBe('waiting');
    const last = await service.reviewBranch(repo, '--subject', 'twin');
    expect(await service.get(`/v1/reviews/${shared.id}`)).toMatchObject({ status: 'cancelled', supersededBy: last.id });
    expect((await service.decide(shared.id, 'approve')).body.detail).toContain('A newer push replaced');
  });
});
