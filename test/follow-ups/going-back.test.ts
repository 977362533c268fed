// Findings and decisions stay with the code that they are about, wherever pushes and fixes take it.
import { describe, expect, test } from '@jest/globals';
import { serveInProcess } from '../support/in-process/command.ts';
import { act, startModels } from '../support/models.ts';
import { each } from '../support/protocol-script.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { finding } from '../support/script.ts';
import { filesTarget, installation } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess();
const pullRequest = pullRequestsOn({ models, service });

const overlooked = finding({ path: 'db.js', quote: 'query(id);', severity: 'CRITICAL', claim: 'The defect sql.' });
const reporting = (step, ...findings) => models.on(step, (_call, usual) => ({ ...usual, findings }));
const refuting = (evidence) => each({ result: 'REFUTED', evidence: [evidence] });
const afterLooking = (name, input, answer) => (call, usual) =>
  call.toolResults.length === 0 ? act.useTools({ name, input }) : answer(call, usual);
const fixing = (path, find, replace) =>
  models.on('fix', () => ({
    workUnits: [{ findingId: 'C-001', summary: 'Tries.', edits: [{ path, find, replace }] }],
  }));
const lone = 'query("id = " + id); // BUG injection CRITICAL only-A\n';

async function decided(id, action, ...findings) {
  await service.decide(id, action, { findings });
  return service.settled(id);
}

describe('what a later push has found is not shed', () => {
  async function foundLater(more) {
    const request = pullRequest();
    await request.push({ 'db.js': 'query(id);\n', 'app.js': more ? 'run(); // BUG one\n' : 'run();\n' }, more);
    reporting('review', overlooked);
    await request.push({ 'db.js': 'query(id);\nlog();\n' });
    models.reset();
    models.on(
      'rejudge',
      each((_call, { id }) => ({ status: more && id === 'C-001' ? 'RESOLVED' : 'UNRESOLVED' })),
    );
    return request;
  }
  const held = {
    gate: 'waiting',
    findings: expect.arrayContaining([expect.objectContaining({ path: 'db.js', blocking: true })]),
  };

  test('by going back to the push that passed', async () => {
    const { push } = await foundLater();
    expect(await push({ 'db.js': 'query(id);\n' })).toMatchObject(held);
  });

  test('by going back to it on a newer base', async () => {
    const { repo, update } = await foundLater();
    repo.commit({ 'db.js': 'query(id);\n' });
    expect(await update({ 'notes.txt': 'notes\n' })).toMatchObject(held);
  });

  test('by pushing the revision that an earlier patch made', async () => {
    const { push } = await foundLater({ fix: true });
    expect(await push({ 'db.js': 'query(id);\n', 'app.js': 'run(); // FIXED one\n' })).toMatchObject(held);
  });

  test('by moving its lines to another file', async () => {
    const { push } = pullRequest();
    await push({ 'app.js': 'one();\ntwo();\nrun(); // BUG one\n' });
    reporting('review');
    expect(await push({ 'app.js': 'one();\ntwo();\n', 'other.js': 'run(); // BUG one\n' })).toMatchObject({
      gate: 'waiting',
      findings: [{ path: 'other.js' }],
    });
  });
});

describe('a dismissal does not pass to a copy of its line', () => {
  const line = '  exec(command); // BUG shell CRITICAL\n';
  const original = `function develop(command = 'ls') {\n${line}}\n`;
  const copy = `function serve({ query: { command } }) {\n  log(command);\n${line}  done();\n}\n`;

  test.each([
    ['in another file', { 'dev.js': null, 'server.js': copy }],
    ['in the same file', { 'dev.js': `${copy}\n${original}` }],
  ])('%s', async (_, files) => {
    const { push } = pullRequest();
    await decided((await push({ 'dev.js': original })).id, 'dismiss', 'C-001');
    models.on('review', (_call, usual) => ({ ...usual, findings: usual.findings.slice(0, 1) }));
    const { gate, findings } = await push(files);
    expect([gate, findings[0].startLine]).toEqual(['waiting', 3]);
  });
});

describe('a refutation', () => {
  test('that rests on the patch does not pass what was submitted', async () => {
    const { push } = pullRequest();
    fixing('app.js', 'run(', 'guard(1');
    reporting('rejudge', overlooked);
    models.on('verify', refuting('app.js:1 calls the guard first.'));
    const { id } = await push(
      { 'app.js': 'run(); // BUG one\n', 'db.js': 'query(id);\n' },
      { fix: true, policy: { fixRounds: 1 } },
    );
    expect((await decided(id, 'dismiss', 'C-001')).gate).toBe('fix-ready');
  });

  test('is made again when a fix adds a match to one of its searches', async () => {
    const { push } = pullRequest({ 'api.js': 'find(Number(id));\n' });
    const searching = afterLooking('search', { query: 'find(' }, refuting('Every caller converts it.'));
    models.on('verify', (call, usual) => (call.prompt.includes('fix delta') ? usual : searching(call, usual)));
    fixing('admin.js', 'a(); // BUG one', 'find(raw);');
    expect((await push({ 'db.js': lone, 'admin.js': 'a(); // BUG one\n' }, { fix: true })).gate).toBe('waiting');
  });

  test('is made again when a folder that the verifier listed holds other names', async () => {
    const { push, update } = pullRequest({ 'middleware/clean.js': 'clean();\n', 'middleware/log.js': 'log();\n' });
    models.on('verify', afterLooking('list', { path: 'middleware' }, refuting('Every request is cleaned.')));
    await push({ 'db.js': lone });
    models.reset();
    expect((await update({ 'middleware/log.js': 'log(2);\n' })).gate).toBe('pass');
    expect((await update({ 'middleware/clean.js': null })).gate).toBe('waiting');
  });

  test('gives way to a resolution when its file is deleted', async () => {
    const { push } = pullRequest();
    models.on('verify', refuting('It is safe.'));
    await push({ 'db.js': lone, 'app.js': 'run();\n' });
    models.reset();
    expect(await push({ 'db.js': null })).toMatchObject({ gate: 'pass', findings: [{ state: 'resolved' }] });
  });
});

describe('an unrelated merge keeps', () => {
  test('a rejection', async () => {
    const { push, update } = pullRequest();
    await decided((await push({ 'db.js': lone })).id, 'reject');
    expect(await update({ 'notes.txt': 'notes\n' })).toMatchObject({
      gate: 'fail',
      decisions: [{ action: 'reject' }],
      usage: { calls: 0 },
    });
  });

  test('an approval that followed a failed fix', async () => {
    const { push, update } = pullRequest();
    fixing('app.js', 'run(', 'run(1');
    await decided((await push({ 'app.js': 'run(); // BUG one\n' }, { fix: true })).id, 'approve');
    expect(await update({ 'notes.txt': 'notes\n' }, 'merge', { fix: true })).toMatchObject({
      gate: 'pass',
      usage: { calls: 0 },
    });
  });
});

test('a retry with a further reviewer has the change read again, and keeps the dismissal', async () => {
  const own = await startModels();
  const installed = installation({ models: own.config() });
  const before = await serveInProcess(installed);
  const { id } = await before.review({ target: filesTarget({ 'app.js': 'a(); // BUG first\nb(); // BUG second\n' }) });
  await before.decide(id, 'dismiss', { findings: ['C-001'] });
  await before.settled(id);
  await before.request('POST', `/v1/reviews/${id}/cancel`);
  await before.stop();

  installed.configure({ models: own.config(), seats: { reviewers: ['claude', 'gpt', 'local'] } });
  own.reset();
  const after = await serveInProcess(installed);
  const { findings } = await after.settled((await after.decide(id, 'retry')).body.id);
  await Promise.all([after.stop(), own.stop()]);
  expect(
    own
      .callsTo('review')
      .map(({ seat }) => seat)
      .sort(),
  ).toEqual(['A', 'B', 'D']);
  expect(findings.map(({ state }) => state)).toEqual(['open', 'dismissed']);
});
