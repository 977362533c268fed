// What an earlier review settled holds only while the files that it rests on are as they were.
import { describe, expect, test } from '@jest/globals';
import { act } from '../support/models.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { fences, finding } from '../support/script.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess();
const pullRequest = pullRequestsOn({ models, service });

const stepsAsked = () => models.calls.map(({ step }) => step);
const shown = () => models.callsTo('review').flatMap(({ seat, files }) => (seat === 'A' ? files : []));
const filesRead = () => shown().map(({ path }) => path);
const rowsShown = (path) =>
  shown()
    .flatMap((file) => (file.path === path ? file.rows : []))
    .map(({ mark, code }) => mark + code);

/** A seat that uses one tool before it answers. */
const afterLooking =
  (name, input, answer = (_call, usual) => usual) =>
  (call, usual) =>
    call.toolResults.length === 0 ? act.useTools({ name, input }) : answer(call, usual);
const refute =
  (evidence) =>
  ({ entries }) => ({ results: entries.map(({ id }) => ({ id, result: 'REFUTED', evidence: [evidence] })) });
const resolve =
  (evidence) =>
  ({ entries }) => ({ results: entries.map(({ id }) => ({ id, status: 'RESOLVED', evidence: [evidence] })) });

const injection = 'query("id = " + id); // BUG injection CRITICAL only-A\n';
const [unguarded, guarded] = ['find(id);\n', 'find(Number(id));\n'];

describe('a refutation', () => {
  async function refuted(verifier) {
    const request = pullRequest({ 'src/api.js': unguarded });
    models.on('verify', verifier);
    const first = await request.push({ 'db.js': injection, 'src/api.js': guarded });
    expect([first.gate, first.findings[0].state]).toEqual(['pass', 'refuted']);
    models.reset();
    return request;
  }

  test.each([
    ['cites', refute('src/api.js:1 converts it with Number(id).')],
    ['cites by its last name', refute('It is converted in `api.js`.')],
    ['read', afterLooking('read', { path: 'src/api.js' }, refute('Its only caller converts it.'))],
    ['found', afterLooking('search', { query: 'find(' }, refute('Its only caller converts it.'))],
  ])('lasts through other pushes, and is made again once a file that it %s is reverted', async (_, verifier) => {
    const { push } = await refuted(verifier);
    expect([(await push({ 'notes.txt': 'notes\n' })).gate, stepsAsked()]).toEqual(['pass', ['review', 'review']]);

    expect(await push({ 'src/api.js': unguarded })).toMatchObject({
      gate: 'waiting',
      findings: [{ id: 'S-001', blocking: true, verification: { result: 'UPHELD' }, origin: { reopened: true } }],
    });
  });

  test('is made again when another file comes to match a search that it rests on', async () => {
    const { update } = await refuted(afterLooking('search', { query: 'find(' }, refute('Every caller converts it.')));
    expect([(await update({ 'admin.js': unguarded })).gate, stepsAsked()]).toEqual(['waiting', ['verify']]);
  });

  test('is made again when a reviewer reports the finding after a push, whatever it cites', async () => {
    const { push } = await refuted(refute('The caller converts it.'));
    const again = finding({ path: 'db.js', quote: injection, severity: 'CRITICAL' });
    models.on('review', ({ seat }, usual) => ({ ...usual, findings: seat === 'A' ? [again] : [] }));
    expect(await push({ 'src/api.js': 'find(String(id));\n' })).toMatchObject({
      gate: 'waiting',
      findings: [{ path: 'db.js', verification: { result: 'UPHELD' } }],
    });
  });

  test('is made again when a fix edits a file that it rests on', async () => {
    const { push } = pullRequest();
    models.on('verify', (call) => (call.prompt.includes('fix delta') ? undefined : refute('See api.js.')(call)));
    const review = await push({ 'db.js': injection, 'api.js': 'find(Number(id)); // BUG other\n' }, { fix: true });
    expect([review.gate, models.callsTo('verify').length]).toEqual(['waiting', 2]);
  });
});

describe('a resolution', () => {
  async function resolved() {
    const request = pullRequest({ 'limits.js': 'most(1);\n' });
    await request.push({ 'app.js': 'run(); // BUG one\n' });
    models.on('rejudge', afterLooking('read', { path: 'limits.js' }, resolve('guard.js rejects that input.')));
    expect((await request.push({ 'guard.js': 'guard();\n' })).gate).toBe('pass');
    return request;
  }

  test('is made again when a file that the judges read changes, and they may name the same cure', async () => {
    const { update } = await resolved();
    expect((await update({ 'limits.js': 'most(2);\n' })).gate).toBe('pass');
    expect(new Set(stepsAsked())).toEqual(new Set(['rejudge']));
    models.reset();
    expect((await update({ 'limits.js': 'most(3);\n' })).gate).toBe('waiting');
  });

  test('is not undone by a lighter remark on the cured line', async () => {
    const { push } = pullRequest();
    await push({ 'app.js': 'run(); // BUG one\n' });
    const review = await push({ 'app.js': 'run(safely); // BUG remark INFO only-A\n' });
    expect([review.gate, review.findings]).toMatchObject([
      'pass',
      [
        { id: 'C-001', state: 'resolved', claim: expect.stringContaining('defect one') },
        { class: 'INFO', claim: expect.stringContaining('defect remark') },
      ],
    ]);
  });

  test("nor does one reviewer's new finding on that line pass for the confirmed one", async () => {
    const { push } = pullRequest();
    await push({ 'app.js': 'run(); // BUG one\n' });
    models.on('verify', refute('Line 1 is safe.'));
    const review = await push({ 'app.js': 'run(safely); // BUG another HIGH only-A\n' });
    expect([review.gate, review.findings.map(({ state }) => state)]).toEqual(['pass', ['resolved', 'refuted']]);
  });
});

describe('coverage', () => {
  test('ends when a file that a reviewer read with tools changes, even on the base', async () => {
    const { push, update } = pullRequest({ 'api.js': guarded });
    models.on('review', afterLooking('read', { path: 'api.js' }));
    await push({ 'db.js': 'query(id);\n' });
    models.reset();
    expect([(await update({ 'notes.txt': 'notes\n' })).gate, filesRead()]).toEqual(['pass', []]);
    await update({ 'api.js': unguarded });
    expect(filesRead()).toEqual(['db.js']);
  });

  test("ends when the base's rules change", async () => {
    const { push, update } = pullRequest();
    await push({ 'db.js': 'query(id);\n' });
    await update({ 'REVIEW.md': 'Never query by id.\n' });
    expect(filesRead()).toEqual(['db.js']);
  });
});

describe('what a push takes back', () => {
  const filler = Array.from({ length: 12 }, (_, line) => `line(${line});\n`).join('');
  const [before, renamed] = ['old', 'new'].map((name) => `export const ${name}Name = 1;\n${filler}`);
  const undone = ['-export const newName = 1;', '+export const oldName = 1;'];
  async function passed(more = '') {
    const request = pullRequest({ 'lib.js': before });
    expect((await request.push({ 'lib.js': renamed + more, 'user.js': 'use(newName);\n' })).gate).toBe('pass');
    return request;
  }

  test('is shown to every reviewer, who can report what it breaks', async () => {
    const { push } = await passed();
    models.on('review', (_call, usual) => ({
      ...usual,
      findings: [finding({ path: 'user.js', quote: 'use(newName);', claim: 'The defect import.' })],
    }));
    const review = await push({ 'lib.js': before });
    expect([filesRead(), rowsShown('lib.js')]).toEqual([['lib.js'], expect.arrayContaining(undone)]);
    expect(review).toMatchObject({
      gate: 'waiting',
      coverage: [{ path: 'user.js', state: 'reviewed' }],
      findings: [{ class: 'CONFIRMED', path: 'user.js' }],
    });
  });

  test('is shown beside what remains of the edit to that file', async () => {
    const { push } = await passed('more();\n');
    await push({ 'lib.js': `${before}more();\n` });
    expect(rowsShown('lib.js').filter((row) => row[0] !== ' ')).toEqual(['+more();', ...undone]);
  });

  test('must be read: by a retry, or by the follow-up to a review that never did', async () => {
    const { push } = await passed();
    models.on('review', ({ seat }) => (seat === 'B' ? act.status(401) : undefined));
    expect((await push({ 'lib.js': before })).gate).toBe('incomplete');
    models.reset();
    await push({ 'notes.txt': 'notes\n' });
    expect(filesRead().sort()).toEqual(['lib.js', 'notes.txt']);
    await push({ 'notes.txt': 'notes\nmore\n' });
    expect(filesRead()).toEqual(['notes.txt']);
  });

  test('does not include what the base has taken in', async () => {
    const { update } = await passed();
    await update({ 'lib.js': renamed });
    expect(rowsShown('lib.js')).toEqual([]);
  });
});

describe('a finding whose file is renamed', () => {
  const code = 'start();\nrun(); // BUG one\nend();\n';

  test.each([
    ['as it is', code],
    ['and mostly rewritten', 'run(); // BUG one\nmuch();\nelse();\nthan();\nbefore();\n'],
  ])('%s is shown to its judges at the new path', async (_, content) => {
    const { push } = pullRequest();
    await push({ 'app.js': code });
    models.on('review', (_call, usual) => ({ ...usual, findings: [] }));
    const review = await push({ 'app.js': null, 'src/main.js': content });
    expect(fences(models.callsTo('rejudge')[0].prompt, 'code')[0]).toMatch(/^FILE src\/main\.js\n[\s\S]*BUG one/);
    expect(review).toMatchObject({ gate: 'waiting', findings: [{ id: 'C-001', path: 'src/main.js' }] });
  });

  test('is not resolved by the renaming, whatever the judges say', async () => {
    const { push } = pullRequest();
    await push({ 'app.js': code });
    models.on('review', (_call, usual) => ({ ...usual, findings: [] }));
    models.on('rejudge', resolve('app.js is gone, and main.js has taken its place.'));
    expect((await push({ 'app.js': null, 'main.js': code })).gate).toBe('waiting');
  });

  test('stays dismissed, through one renaming after another', async () => {
    const { push } = pullRequest();
    const { id } = await push({ 'app.js': code });
    await service.decide(id, 'dismiss', { findings: ['C-001'] });
    await service.settled(id);
    await push({ 'app.js': null, 'main.js': code });
    expect(await push({ 'main.js': null, 'last.js': `first();\n${code}` })).toMatchObject({
      gate: 'pass',
      findings: [{ path: 'last.js', startLine: 3, state: 'dismissed' }],
    });
  });
});

describe('an approval', () => {
  async function approved() {
    const request = pullRequest({ 'api.js': guarded });
    models.on('review', afterLooking('read', { path: 'api.js' }));
    const { id } = await request.push({ 'app.js': 'run(); // BUG one\n' });
    await service.decide(id, 'approve');
    await service.settled(id);
    models.reset();
    return { ...request, id };
  }

  test.each(['merge', 'rebase'])('survives each %s that leaves what it rests on, with no model call', async (how) => {
    const { update, id } = await approved();
    for (const note of ['one', 'two']) {
      expect(await update({ 'notes.txt': `${note}\n` }, how)).toMatchObject({
        gate: 'pass',
        verdict: 'ESCALATED',
        decisions: [{ action: 'approve', review: id }],
        usage: { calls: 0 },
      });
    }
  });

  test('ends when the base changes what it rests on', async () => {
    const { update } = await approved();
    expect(await update({ 'api.js': unguarded })).toMatchObject({ gate: 'waiting', decisions: [] });
  });

  test('ends when the change differs, and is not lent to another subject', async () => {
    const { push, update } = await approved();
    expect((await update({ 'notes.txt': 'notes\n' }, 'merge', { subject: 'another' })).gate).toBe('waiting');
    expect((await push({ 'more.js': 'more();\n' })).gate).toBe('waiting');
  });
});

test('a rejection survives one merge after another, with no model call', async () => {
  const { push, update } = pullRequest();
  const { id } = await push({ 'app.js': 'run(); // BUG one\n' });
  await service.decide(id, 'reject');
  await service.settled(id);
  for (const note of ['one', 'two', 'three'])
    expect(await update({ 'notes.txt': `${note}\n` })).toMatchObject({ gate: 'fail', usage: { calls: 0 } });
});
