import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { act } from '../support/models.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { attaching, confirmAll, faultyCart, script, soundCart, trueScript } from '../support/reproductions.ts';
import { describeInSandbox } from '../support/sandbox.ts';
import { filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess(
  () => ({
    policy: { run: true, fixRounds: 1 },
    sandbox: { outputBytes: 100_000 },
    projects: {
      tested: { policy: { testCommand: ['node', '--test'] } },
      'bad-setup': { policy: { setup: { command: ['false'] } } },
    },
  }),
  { script: confirmAll },
);
const pullRequest = pullRequestsOn({ models, service });
const lone = faultyCart.replace('negative', 'negative HIGH only-A');
const stepsAsked = () => [...new Set(models.calls.map(({ step }) => step))];
const answerAll = (fields) => (call) => ({
  results: call.entries.map(({ id }) => ({ id, evidence: ['cart.js and guard.js see to it.'], ...fields })),
});

function reviewWith(written, { cart = faultyCart, ...more } = {}) {
  models.on('review', attaching(written));
  return service.review({ target: filesTarget({ 'cart.js': cart }), ...more });
}

/** A pull request whose first push brings the defect, reproduced. */
async function reproduced(base = { 'cart.js': soundCart }, written = trueScript) {
  models.on('review', attaching(written));
  const pull = pullRequest({ 'own.txt': `${Math.random()}\n`, ...base });
  const first = await pull.push({ 'cart.js': faultyCart });
  expect(first.findings).toMatchObject([{ reproduction: { status: 'reproduced' } }]);
  models.on('review', (_, usual) => ({ ...usual, findings: [] }));
  return { ...pull, first };
}

describeInSandbox('a first trial', () => {
  test('the overview counts a reproduced finding, beside its outcome', async () => {
    await reviewWith(trueScript, { project: 'counted' });
    const { worth } = (await service.get('/v1/overview?project=counted')).total;
    expect(worth).toMatchObject({ blocking: 1, reproduced: 1, outcomes: { open: 1 } });
  });

  test('a true reproduction is confirmed by a seat that did not write it, and every report shows it', async () => {
    const { first } = await reproduced();
    expect(first.findings[0].reproduction).toMatchObject({
      seat: 'A',
      confirmedBy: 'verifier',
      onBase: 'passes',
      output: 'the total is negative: -4\n',
    });
    expect(models.callsTo('confirm')[0].prompt).toContain('$ node show/negative.js\nthe total is negative: -4');
    expect(models.callsTo('confirm')[0].prompt).toContain('expected message: the total is negative');
    for (const format of ['text', 'markdown']) {
      const report = await service.get(`/v1/reviews/${first.id}/report?format=${format}`);
      for (const part of ['$ node show/negative.js', 'negative: -4', `tribunal reproduce ${first.id} C-001`])
        expect(report).toContain(part);
    }
  });

  test('one that fails on the base too says that the defect is older', async () => {
    const { first } = await reproduced({ 'cart.js': 'exports.total = (price, off) => price - off;\n' });
    expect(await service.get(`/v1/reviews/${first.id}/report`)).toContain('the defect is older than the change');
  });

  test('it upholds a lone finding, which no verifier can then refute', async () => {
    models.on('verify', answerAll({ result: 'REFUTED' }));
    expect(await reviewWith(trueScript, { cart: lone })).toMatchObject({ gate: 'waiting', waitingOn: 'author' });
    expect(stepsAsked()).not.toContain('verify');
  });

  test('no challenge clears a finding while its reproduction fails', async () => {
    const { id } = await reviewWith(trueScript, { cart: lone });
    models.on('verify', answerAll({ result: 'REFUTED' }));
    await service.decide(id, 'challenge', { findings: ['S-001'] });
    expect(await service.settled(id)).toMatchObject({
      gate: 'waiting',
      findings: [{ challenge: { state: 'upheld', reason: 'Its reproduction still fails.' } }],
    });
  });

  const fail = "console.log('the total is negative'); process.exit(1);";
  test.each([
    ['succeeds', script('require("../cart.js");'), 'not reproduced', 'succeeds'],
    ['only exits 1', script('', { command: 'exit 1' }), 'not reproduced', 'does not print'],
    ['has no program', script('', { command: 'no-such-runner' }), 'could not run', 'could not start'],
    ['cannot load', script(`require('../gone.js'); ${fail}`), 'could not run', 'could not load'],
    ['floods', script('', { command: 'yes the total is negative' }), 'could not run', 'printed more than'],
    ['replaces a file', script('', { files: [{ path: 'cart.js', content: fail }] }), 'could not run', 'not start'],
    ['leaves the tree', script('', { files: [{ path: '../home/a', content: '' }] }), 'could not run', 'not start'],
  ])('one that %s reproduces nothing, and clears nothing', async (_, written, status, reason) => {
    expect(await reviewWith(written, { cart: lone })).toMatchObject({
      gate: 'waiting',
      findings: [{ reproduction: { status, reason: expect.stringContaining(reason) } }],
    });
    expect(stepsAsked()).toEqual(['review', 'verify']);
  });

  test('a setup that fails says nothing about the defect', async () => {
    const { findings } = await reviewWith(trueScript, { project: 'bad-setup' });
    expect(findings[0].reproduction).toMatchObject({
      status: 'could not run',
      output: expect.stringContaining('setup failed'),
    });
  });

  test("when the second seat rejects one reviewer's script, the other's is tried", async () => {
    models.on('confirm', (call) => answerAll({ shows: call.prompt.includes("cart.js');"), reason: 'So.' })(call));
    const { findings } = await reviewWith({ A: script(fail), B: trueScript });
    expect(findings[0].reproduction).toMatchObject({ status: 'reproduced', seat: 'B' });
    expect(models.callsTo('confirm')).toHaveLength(2);
  });

  test('the verifier may write one, which another seat confirms', async () => {
    models.on('verify', answerAll({ result: 'UPHELD', reproduction: trueScript }));
    const { findings } = await reviewWith({}, { cart: lone });
    expect(findings[0].reproduction).toMatchObject({ status: 'reproduced', seat: 'verifier', confirmedBy: 'matcher' });
  });

  test('a confirmation that never comes leaves the review incomplete', async () => {
    models.on('confirm', () => act.refuse());
    models.on('verify', answerAll({ result: 'REFUTED' }));
    expect((await reviewWith(trueScript, { cart: lone })).gate).toBe('incomplete');
  });
});

describeInSandbox('the next push', () => {
  test('cannot talk its way past a reproduction that still fails, and can then cure it', async () => {
    const { push } = await reproduced();
    models.on('rejudge', answerAll({ status: 'RESOLVED' }));
    const hidden = await push({
      'cart.js': 'exports.total = (price, off) => price - off; // never negative\n',
      'show/negative.js': '// A file of the same name does not stand in for it.\n',
    });
    expect(hidden).toMatchObject({ gate: 'waiting', findings: [{ state: 'open', resolution: 'UNRESOLVED' }] });
    expect(stepsAsked()).toEqual(['review']);

    const cured = await push({ 'cart.js': soundCart });
    expect(cured).toMatchObject({ gate: 'pass', findings: [{ reproduction: { latest: { result: 'passes' } } }] });
    expect(models.callsTo('rejudge')[0].prompt).toContain(
      'clears only the case that it tries, on the code as it stands now',
    );
  });

  test.each([
    ['deletes the file', { 'cart.js': null, 'guard.js': 'exports.guard = 1;\n' }],
    ['renames the function', { 'cart.js': faultyCart.replace('total', 'sum') }],
  ])('that %s leaves the finding to the judges', async (_, files) => {
    const { push } = await reproduced();
    models.on('rejudge', answerAll({ status: 'UNRESOLVED' }));
    expect(await push(files)).toMatchObject({
      gate: 'waiting',
      findings: [{ reproduction: { latest: { result: 'could not run' } } }],
    });
    expect(stepsAsked()).toContain('rejudge');
  });

  test('that brings a cured defect back from another file opens it again', async () => {
    const { push } = await reproduced({ 'cart.js': soundCart, 'floor.js': 'module.exports = 0;\n' });
    const cart = "exports.total = (price, off) => Math.max(require('./fl' + 'oor.js'), price - off);\n";
    expect((await push({ 'cart.js': cart })).gate).toBe('pass');
    expect((await push({ 'floor.js': 'module.exports = -Infinity;\n' })).gate).toBe('waiting');
  });

  test('that only takes in a base which brings the defect back keeps neither the pass nor an approval', async () => {
    const { push, update } = await reproduced({ 'cart.js': soundCart, 'floor.js': 'module.exports = 0;\n' });
    const cart = "exports.total = (price, off) => Math.max(require('./fl' + 'oor.js'), price - off);\n";
    models.on('review', attaching({}));
    const cured = await push({ 'cart.js': cart, 'more.js': 'more(); // BUG accepted\n' });
    await service.decide(cured.id, 'approve');
    expect((await service.settled(cured.id)).gate).toBe('pass');
    expect((await update({ 'floor.js': 'module.exports = 1;\n' })).gate).toBe('pass');
    expect((await update({ 'floor.js': 'module.exports = -Infinity;\n' })).gate).toBe('waiting');
    expect(stepsAsked()).toEqual([]);
  });

  test("keeps a person's dismissal", async () => {
    const { first, push } = await reproduced();
    await service.decide(first.id, 'dismiss', { findings: ['C-001'] });
    expect((await service.settled(first.id)).findings[0].state).toBe('dismissed');
    expect((await push({ 'notes.txt': 'More.\n' })).gate).toBe('pass');
  });
});

describeInSandbox('a fix', () => {
  const fixWith = (...edits) =>
    models.on('fix', () => ({ workUnits: [{ findingId: 'C-001', summary: 'Mends it.', edits }] }));
  const mend = { path: 'cart.js', find: faultyCart, replace: soundCart };

  test('that only hides the defect stays open, whatever the judges say', async () => {
    expect(await reviewWith(trueScript, { fix: true })).toMatchObject({
      gate: 'waiting',
      findings: [{ resolution: 'UNRESOLVED', resolutionNote: 'Its reproduction still fails.' }],
    });
    expect(models.callsTo('fix')[0].prompt).toContain('the total is negative: -4');
  });

  test('is proved by the reproduction', async () => {
    fixWith(mend);
    expect(await reviewWith(trueScript, { fix: true })).toMatchObject({
      gate: 'fix-ready',
      findings: [{ proof: { status: 'proved', detail: expect.stringContaining('The reproduction fails without') } }],
    });
  });

  test('is not proved by a test that cannot load without it', async () => {
    const test = "const { floor } = require('../cart.js');\nif (floor() !== 0) process.exit(1);\n";
    fixWith(
      { ...mend, replace: `${soundCart}exports.floor = () => 0;\n` },
      { path: 'test/floor.test.js', find: '', replace: test },
    );
    const { findings } = await reviewWith({}, { fix: true, project: 'tested' });
    expect(findings[0].proof).toMatchObject({ status: 'not proved', detail: expect.stringContaining('did not load') });
  });

  test('is not proved by a reproduction that an applied patch had already made pass', async () => {
    const { push, review } = await reproduced({ 'cart.js': `${soundCart}// Before.\n` });
    models.on('rejudge', answerAll({ status: 'UNRESOLVED' }));
    fixWith(mend);
    expect((await review({ fix: true })).findings).toMatchObject([{ proof: { status: 'proved' } }]);
    fixWith({ path: 'cart.js', find: soundCart, replace: `${soundCart}// More.\n` });
    const { findings } = await push({ 'cart.js': soundCart }, { fix: true });
    expect(findings).toMatchObject([{ proof: { status: 'no test' } }]);
  });

  test('may be declined, with a reason that the report shows', async () => {
    models.on('fix', () => ({ workUnits: [{ findingId: 'C-001', summary: 'The cause is in pay.js.', edits: [] }] }));
    const { id } = await reviewWith({}, { fix: true });
    expect(await service.get(`/v1/reviews/${id}/report?format=text`)).toContain(
      'The fixer declined. The cause is in pay.js.',
    );
    expect(models.callsTo('fix')).toHaveLength(1);
  });

  test('whose edit would be refused is told why within the round', async () => {
    models.on('fix', ({ prompt }) => {
      const edit = prompt.includes('does not occur in the file') ? mend : { ...mend, find: 'absent' };
      return { workUnits: [{ findingId: 'C-001', summary: 'Mends it.', edits: [edit] }] };
    });
    expect(await reviewWith(trueScript, { fix: true })).toMatchObject({ gate: 'fix-ready', rounds: { fix: 1 } });
  });
});

describeInSandbox('tribunal reproduce', () => {
  test('shows the script, runs it only when told to, and leaves the checkout as it was', async () => {
    const { first, repo } = await reproduced();
    const run = (...flags) => service.cli(['reproduce', first.id, ...flags], { cwd: repo.folder });
    const shown = await run();
    expect([shown.code, shown.stdout.includes("| const { total } = require('../cart.js');")]).toEqual([2, true]);
    expect(shown.stdout).not.toContain('negative: -4');

    expect(await run('c-001', '--yes')).toMatchObject({ code: 1, stdout: expect.stringContaining('negative: -4') });
    expect(existsSync(join(repo.folder, 'show'))).toBe(false);
    repo.commit({ 'cart.js': soundCart });
    expect((await run('--yes')).code).toBe(0);

    repo.commit({ 'show/negative.js': 'mine\n' });
    expect(await run('--yes')).toMatchObject({ code: 2, stderr: expect.stringContaining('exists already') });
    expect(readFileSync(join(repo.folder, 'show/negative.js'), 'utf8')).toBe('mine\n');
  });
});
