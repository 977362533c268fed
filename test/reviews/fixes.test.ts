import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { repository, scratchFolder, writeFiles } from '../support/files.ts';
import { sandboxKind } from '../support/sandbox.ts';
import { fences, finding } from '../support/script.ts';
import { filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

// In one process, where `node --test` would start one more for each file.
const runAll = "for (const name of fs.readdirSync('test')) require('./test/' + name);";
const checks = [{ name: 'test', command: ['node', '--eval', runAll] }];
const { models, service } = useServiceInProcess(() => ({
  sandbox: sandboxKind,
  projects: {
    checked: { policy: { checks } },
    'proof-required': { policy: { checks, requireProof: true, fixRounds: 1 } },
    'one-test': { policy: { checks, testCommand: ['node'], fixRounds: 1 } },
    'two-tries': { policy: { checks: [{ name: 'red', command: ['false'] }], testCommand: ['node', '--test'] } },
    'set-up': {
      policy: {
        setup: { command: ['sh', '-c', 'echo ok > installed'] },
        checks: [{ name: 'ready', command: ['test', '-f', 'installed'] }],
      },
    },
    'bad-setup': { policy: { checks, setup: { command: ['false'] } } },
    'no-program': { policy: { checks: [{ name: 'lint', command: ['no-such-linter'] }] } },
    'no-tool': { policy: { checks: [{ name: 'lint', command: ['sh', '-c', 'no-such-linter .'] }] } },
    'no-installer': { policy: { checks, setup: { command: ['no-such-installer'] } } },
    optional: { policy: { checks: [{ name: 'lint', command: ['no-such-linter'], required: false }] } },
    wide: { policy: { fixScope: ['lib/'] } },
  },
}));

const nodeTest = (assertion) =>
  `const assert = require('node:assert');\nconst { total } = require('../cart.js');\nrequire('node:test')('total', () => { ${assertion}; });\n`;
const faulty = 'exports.total = (price, off) => price - off; // BUG negative\n';
const right = 'exports.total = (price, off) => Math.max(0, price - off);\n';
const wrong = 'exports.total = () => 0;\n';
const telling = nodeTest('assert.equal(total(5, 9), 0)');
const idle = nodeTest('assert.equal(total(5, 5), 0)');

const cartTest = { 'test/cart.test.js': nodeTest('assert.equal(total(5, 0), 5)') };

const unit = (...edits) => ({ workUnits: [{ findingId: 'C-001', summary: 'Mends it.', edits }] });
const edit = (replace, find = faulty) => ({ path: 'cart.js', find, replace });
const newTest = (replace) => ({ path: 'test/floor.test.js', find: '', replace });
/** One reply for each round; the last is repeated. */
const fixWith = (...rounds) =>
  models.on('fix', () => rounds[Math.min(models.callsTo('fix').length, rounds.length) - 1]);
const reviewIn = (project, more = {}) =>
  service.review({ project, fix: true, target: filesTarget({ 'cart.js': faulty, ...cartTest, ...more }) });

describe('with real test runs', () => {
  test('a right fix with a test that fails without it is proved, to the re-judges and in the report', async () => {
    fixWith(unit(edit(right), newTest(telling)));
    const review = await reviewIn('checked');
    expect(review).toMatchObject({
      gate: 'fix-ready',
      findings: [{ resolution: 'RESOLVED', proof: { status: 'proved', tests: ['test/floor.test.js'] } }],
    });
    expect(review.checks).toMatchObject([
      { round: 0, status: 'passed' },
      { round: 1, status: 'passed' },
    ]);
    for (const { prompt } of models.callsTo('rejudge')) expect(prompt).toContain('regression test: proved');
    expect(await service.get(`/v1/reviews/${review.id}/report`)).toContain('proof: proved');
  });

  test('a wrong fix that both re-judges call RESOLVED is stopped by the check', async () => {
    fixWith(unit(edit(wrong)));
    const review = await reviewIn('checked');
    expect(review).toMatchObject({
      verdict: 'ESCALATED',
      waitingOn: 'approver',
      fixes: [{ brokenChecks: ['test'] }, { brokenChecks: ['test'] }],
    });
    expect(review.findings[0]).toMatchObject({
      resolution: 'UNRESOLVED',
      judgments: [{ status: 'RESOLVED' }, { status: 'RESOLVED' }],
    });
  });

  test("the broken check's output goes to the next round, which can mend it", async () => {
    fixWith(unit(edit(wrong)), unit(edit(right, wrong)));
    const review = await reviewIn('checked');
    expect(fences(models.callsTo('fix')[1].prompt, 'check results')[0]).toMatch(
      /failed, broken by the fix[\s\S]*0 == 5/,
    );
    expect(review).toMatchObject({
      gate: 'fix-ready',
      rounds: { fix: 2 },
      findings: [{ proof: { status: 'no test' } }],
    });
  });

  test.each([
    ['a test that passes without the fix', 'not proved', 'checked', 'fix-ready', [newTest(idle)]],
    ['a test that passes without the fix', 'not proved', 'proof-required', 'waiting', [newTest(idle)]],
    ['a test that passes without the fix', 'not proved', 'one-test', 'fix-ready', [newTest(idle)]],
    ['a fix alone', 'no test', 'proof-required', 'waiting', []],
    ['a telling test', 'proved', 'proof-required', 'fix-ready', [newTest(telling)]],
    ['a test that nothing runs', 'not proved', 'default', 'fix-ready', [newTest(telling)]],
  ])('%s is "%s", and in project %s the gate is %s', async (_, status, project, gate, tests) => {
    fixWith(unit(edit(right), ...tests));
    expect(await reviewIn(project)).toMatchObject({ gate, findings: [{ proof: { status } }] });
  });

  describe('when a check failed before the fix', () => {
    const alreadyRed = { 'test/old.test.js': nodeTest('assert.fail()') };

    test('it is reported as such, does not stop the fix, and proves nothing', async () => {
      fixWith(unit(edit(right), newTest(telling)));
      const review = await reviewIn('checked', alreadyRed);
      expect(review).toMatchObject({
        gate: 'fix-ready',
        findings: [{ proof: { status: 'not proved', detail: expect.stringContaining('testCommand') } }],
      });
      expect(await service.get(`/v1/reviews/${review.id}/report`)).toContain('test: failed (failed before the fix)');
    });

    test.each([
      [right, 'proved', 'fix-ready'],
      ['exports.total = (price, off) => price - off;\n', 'not proved', 'waiting'],
    ])('testCommand still tries the new test alone (%#)', async (content, status, gate) => {
      fixWith(unit(edit(content), newTest(telling)));
      expect(await reviewIn('one-test', alreadyRed)).toMatchObject({ gate, findings: [{ proof: { status } }] });
    });
  });

  test("a later round that breaks an earlier fix's test, from another file, resolves nothing", async () => {
    const usesFloor = "exports.total = (price, off) => Math.max(require('./floor.js').floor, price - off);\n";
    const raisesFloor = { path: 'floor.js', find: '0; // BUG floor', replace: '1;' };
    fixWith(unit(edit(usesFloor), newTest(telling)), { workUnits: [{ findingId: 'C-002', edits: [raisesFloor] }] });
    expect(await reviewIn('two-tries', { 'floor.js': 'exports.floor = 0; // BUG floor\n' })).toMatchObject({
      gate: 'waiting',
      reason:
        'Fix round 2 breaks the test for C-001, so the patch resolves nothing. 2 severe findings open (C-001, C-002).',
      fixes: [{ brokenChecks: [] }, { brokenChecks: ['the test for C-001'] }],
    });
  });

  test('setup runs before the checks', async () => {
    expect((await reviewIn('set-up')).checks).toMatchObject([{ status: 'passed' }, { status: 'passed' }]);
  });

  test.each([
    ['no-program', 'no-such-linter'],
    ['no-tool', 'no-such-linter'],
    ['no-installer', 'no-such-installer'],
    ['bad-setup', 'setup failed'],
  ])(
    'a required check that cannot run (%s) makes the review INCOMPLETE before a fixer is paid',
    async (project, cause) => {
      expect(await reviewIn(project)).toMatchObject({
        verdict: 'INCOMPLETE',
        reason: expect.stringMatching(`could not run.*${cause}`),
      });
      expect(models.callsTo('fix')).toEqual([]);
    },
  );

  test('an optional one does not', async () => {
    expect((await reviewIn('optional')).gate).toBe('fix-ready');
  });
});

test('a distant caller that the fix breaks holds the gate, and its verifier is shown the fix', async () => {
  fixWith(unit(edit(right)));
  const broken = finding({ path: 'refund.js', quote: 'pay(-total(0, 9));', causedBy: right });
  models.on('rejudge', ({ seat }, usual) => ({ ...usual, findings: seat === 'A' ? [broken] : [] }));
  const review = await reviewIn('default', { 'refund.js': 'pay(-total(0, 9));\n' });
  expect(review).toMatchObject({ gate: 'waiting', findings: [{ path: 'refund.js', blocking: true }, { id: 'C-001' }] });
  expect(fences(models.callsTo('verify')[0].prompt, 'fix delta')[0]).toContain(right.trim());
});

describe('scope', () => {
  test('an edit outside it is refused with its whole work unit, and fed back to the next round', async () => {
    const other = { path: 'lib/other.js', find: 'other', replace: 'changed' };
    const base = { 'lib/other.js': 'other();\n' };
    fixWith(unit(edit(right), other), unit(edit(right)));
    const review = await reviewIn('default', base);
    expect(review).toMatchObject({
      gate: 'fix-ready',
      fixes: [{ workUnits: [], fixedRevision: review.target.head }, { refused: [] }],
    });
    expect(models.callsTo('fix')[1].prompt).toContain(
      "The edit to lib/other.js was refused: it is outside the findings' files",
    );

    fixWith(unit(edit(right), other));
    expect((await reviewIn('wide', base)).fixes).toMatchObject([
      { workUnits: [{ paths: ['cart.js', 'lib/other.js'] }] },
    ]);
  });

  test('an empty fix uses up its round, and nobody is asked to judge it', async () => {
    fixWith({ workUnits: [] });
    expect(await reviewIn('default')).toMatchObject({ waitingOn: 'approver', rounds: { fix: 2 }, hasPatch: false });
    expect(models.callsTo('rejudge')).toEqual([]);
  });
});

describe('the patch', () => {
  test('--apply keeps line endings, modes and untouched bytes, and the result is the judged revision', async () => {
    const content = (middle) =>
      Buffer.concat([Buffer.from('\uFEFF// caf'), Buffer.from([0xe9]), Buffer.from(`\r\n${middle}\r\nlast();`)]);
    const repo = repository();
    repo.write({ 'tool.js': content('run(); // BUG one') });
    chmodSync(join(repo.folder, 'tool.js'), 0o755);
    repo.commit();
    fixWith(unit({ path: 'tool.js', find: 'run(); // BUG one\nlast', replace: 'check();\nrun();\nlast' }));

    const review = await service.reviewBranch(repo, '--apply');
    expect(review.exit).toBe(5);
    expect(readFileSync(join(repo.folder, 'tool.js'))).toEqual(content('check();\r\nrun();'));
    expect(statSync(join(repo.folder, 'tool.js')).mode & 0o100).toBe(0o100);
    expect(repo.git('diff', '--cached')).toBe('');
    repo.commit();
    expect(repo.git('rev-parse', 'HEAD^{tree}')).toBe(review.fixes[0].fixedRevision);
  });

  test('--apply leaves alone a file that has changed since it was frozen, even where the patch would fit', async () => {
    const repo = repository();
    const content = `run(); // BUG one\n${'line();\n'.repeat(20)}`;
    repo.commit({ 'app.js': content });
    repo.write({ 'app.js': `${content}edited();\n` });
    const result = await service.cli(['review', '--base', 'main', '--apply'], { cwd: repo.folder });
    expect(result).toMatchObject({
      code: 5,
      stderr: expect.stringContaining('app.js changed after the review froze it'),
    });
    expect(repo.read('app.js')).toBe(`${content}edited();\n`);
  });

  test('two rounds make one patch that git apply takes', async () => {
    const repo = repository();
    repo.commit({ 'cart.js': faulty });
    const halfway = faulty.replace('price - off', 'price - off - 0');
    fixWith(unit(edit(halfway), newTest(idle)), unit(edit(right, halfway), newTest(telling)));
    const { id, fixes } = await service.reviewBranch(repo, '--fix');
    repo.apply((await service.cli(['patch', id])).stdout);
    expect([repo.read('cart.js'), repo.read('test/floor.test.js')]).toEqual([right, telling]);
    expect(new Set(fixes.map(({ diffDigest }) => diffDigest)).size).toBe(2);
  });

  test('a document is fixed as code is, and then passes with no model call', async () => {
    const cwd = writeFiles(scratchFolder(), { 'plan.md': '# Plan\n\nDrop the table first. BUG order\n' });
    expect((await service.cli(['review', 'plan.md', '--apply'], { cwd })).code).toBe(5);
    expect(readFileSync(join(cwd, 'plan.md'), 'utf8')).toContain('FIXED order');
    models.reset();
    expect((await service.cli(['review', 'plan.md'], { cwd })).code).toBe(0);
    expect(models.calls).toEqual([]);
  });

  test("a diff target's patch fits the real file, of which only some lines were shown", async () => {
    const lines = Array.from({ length: 40 }, (_, n) => `line(${n});\n`);
    const repo = repository({ 'app.js': lines.join('') });
    repo.commit({ 'app.js': lines.with(20, 'run(); // BUG one\n').join('') });
    fixWith(unit({ path: 'app.js', find: 'line(19);\nrun(); // BUG one', replace: 'guard();\nrun();' }));
    const { id } = await service.review({ fix: true, target: { type: 'diff', diff: `${repo.git('diff', 'main')}\n` } });
    repo.apply(await service.get(`/v1/reviews/${id}/patch`));
    expect(repo.read('app.js')).toBe(lines.with(19, 'guard();\n').with(20, 'run();\n').join(''));
  });
});
