import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { repository, scratchFolder, writeFiles } from '../support/files.ts';
import { callCommand } from '../support/in-process/command.ts';
import { finding } from '../support/script.ts';
import { eventually, installation } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess();

const review = (cwd, args, input) => service.cli(['review', '--format', 'json', ...args], { cwd, input });
const pathsOf = ({ json }) => json.coverage.map(({ path }) => path);

/** Every byte of a folder, its .git included. */
function contentOf(folder) {
  const hash = createHash('sha256');
  for (const path of readdirSync(folder, { recursive: true }).sort()) {
    hash.update(path).update(statSync(join(folder, path)).isFile() ? readFileSync(join(folder, path)) : '');
  }
  return hash.digest('hex');
}

describe('targets', () => {
  test('range, staged and working tree each take their own change, and leave the repository untouched', async () => {
    const repo = repository({ '.gitignore': 'ignored.js\n', 'src/edited.js': 'old();\n' });
    repo.commit({ 'committed.js': 'one();\n' }, 'Add one\n\nBecause it was missing.');
    repo.git('switch', '--quiet', 'main');
    repo.commit({ 'later-on-main.js': 'other();\n' });
    repo.git('switch', '--quiet', 'work');
    repo.write({ 'staged.js': 'two();\n' });
    repo.git('add', 'staged.js');
    repo.write({ 'src/edited.js': 'new();\n', 'untracked.js': 'three();\n', 'ignored.js': 'secret();\n' });
    const before = contentOf(repo.folder);
    const inside = join(repo.folder, 'src');

    const range = await review(inside, ['--base', 'main']);
    expect([range.code, pathsOf(range), range.json.title]).toEqual([0, ['committed.js'], 'Add one']);
    expect(models.calls[0].prompt).toContain('Because it was missing.');
    expect(pathsOf(await review(inside, ['--base', 'work', '--head', 'main']))).toEqual(['later-on-main.js']);
    expect(pathsOf(await review(inside, ['--staged']))).toEqual(['staged.js']);
    expect(pathsOf(await review(inside, []))).toEqual(['src/edited.js', 'staged.js', 'untracked.js']);
    expect(pathsOf(await review(inside, ['.', '../committed.js']))).toEqual(['committed.js', 'src/edited.js']);
    expect(contentOf(repo.folder)).toBe(before);
  });

  test('a repository with no commit yet, and one that uses SHA-256', async () => {
    const unborn = repository();
    unborn.git('checkout', '--quiet', '--orphan', 'new');
    expect(pathsOf(await review(unborn.folder, []))).toEqual(['README.md']);

    const modern = repository({}, ['--object-format=sha256']);
    modern.commit({ 'src/app.js': 'run(); // BUG one\n' });
    const { json } = await review(modern.folder, ['--base', 'main', '--apply']);
    modern.commit();
    expect(json.fixes[0].fixedRevision).toBe(modern.git('rev-parse', 'HEAD^{tree}'));
  });

  test('files and folders outside a repository, text, standard input and a diff', async () => {
    const folder = writeFiles(scratchFolder(), {
      'docs/a.md': 'A plan.\n',
      'docs/deep/b.md': 'More.\n',
      '-c.md': 'Dashed.\n',
    });
    const diff = '--- a/x.js\n+++ b/x.js\n@@ -1 +1 @@\n-old();\n+run(); // BUG one\n';
    expect(pathsOf(await review(folder, ['docs', '--', '-c.md']))).toEqual(['-c.md', 'docs/a.md', 'docs/deep/b.md']);
    expect(pathsOf(await review(scratchFolder(), [join(folder, 'docs/a.md')]))).toEqual(['a.md']);
    const inline = await review(folder, ['--text', 'A claim.']);
    expect((await review(folder, ['-'], '\uFEFFA claim.')).json.id).toBe(inline.json.id);
    const piped = await review(folder, ['--diff', '-'], diff);
    expect(piped).toMatchObject({
      code: 4,
      json: { target: { type: 'diff' }, findings: [{ path: 'x.js', startLine: 1 }] },
    });
    // As Windows PowerShell saves it.
    writeFiles(folder, { 'x.diff': Buffer.from(`\uFEFF${diff.replaceAll('\n', '\r\n')}`, 'utf16le') });
    expect((await review(folder, ['--diff', 'x.diff'])).json.id).toBe(piped.json.id);
  });
});

describe('bad input exits 2 with the cause and the remedy, before any model is paid', () => {
  const refused = async (running, ...causes) => {
    const { code, stdout, stderr } = await running;
    for (const cause of causes) expect(stderr).toContain(cause);
    expect({ code, stdout, calls: models.calls }).toEqual({ code: 2, stdout: '', calls: [] });
  };

  test.each([
    [['--base', 'main'], 'The change is empty', 'Commit first'],
    [['--staged'], 'nothing is staged', 'git add'],
    [[], 'the working tree is clean', '--base'],
    [['--base', 'nowhere'], 'unknown revision "nowhere"', 'git fetch'],
    [['--base=--output=x'], 'looks like a flag', 'Name a branch'],
    [['--head', 'main'], '--head needs --base', '--base main'],
    [['--staged', '--text', 'x'], '--staged and --text', 'Choose one'],
    [['--text', ' '], 'The document is empty', 'Pass the text'],
    [['empty.md'], 'empty.md is empty', 'Name a file'],
    [['missing.md'], 'no such file', 'Check the path'],
    [['--diff', 'README.md'], 'no file changes', 'unified diff'],
    [['--text', 'x', '--apply'], '--apply needs files', 'Use --fix'],
    [['--protocol', 'vote'], "'vote' is invalid", 'consensus'],
    [['--fixx'], "unknown option '--fixx'", '--fix?'],
  ])('review %j', (args, cause, remedy) => refused(review(repository({ 'empty.md': '' }).folder, args), cause, remedy));

  test('a shallow clone with no merge base', async () => {
    const origin = repository();
    origin.commit({ 'a.js': 'one();\n' });
    origin.commit({ 'b.js': 'two();\n' });
    const clone = join(scratchFolder(), 'clone');
    origin.git('clone', '--quiet', '--depth=1', '--no-single-branch', `file://${origin.folder}`, clone);
    await refused(review(clone, ['--base', 'origin/main']), 'shallow clone', 'git fetch --unshallow');
  });

  test('no repository', () => refused(review(scratchFolder(), []), 'not in a git repository'));
  test('a wrong token', () =>
    refused(service.cli(['list'], { env: { TRIBUNAL_TOKEN: 'wrong' } }), 'unknown or revoked'));
  test('an unknown review', () => refused(service.cli(['show', 'rv-none']), 'There is no review rv-none'));
  test('a config that the service would not use', () =>
    refused(service.cli(['--config', 'strict.yml', 'review', '--text', 'A plan.']), 'would not use strict.yml'));
  test('a decision without a reason', () => refused(service.cli(['decide', 'rv-none', 'approve']), '--reason'));

  const model = { provider: 'command', command: ['true'] };
  test.each([
    ['no model', {}, 'No model is configured', 'ANTHROPIC_API_KEY'],
    [
      'an unknown key',
      { models: { model }, policy: { fixRound: 3 } },
      'policy.fixRound: unknown key',
      'correct or remove',
    ],
    [
      'a seat with no model',
      { models: { model }, seats: { fixer: 'other' } },
      '"other" is not under models',
      'add it there',
    ],
    ['an agreement of one', { models: { model }, policy: { agreement: 1 } }, 'policy.agreement', 'use 2 or more'],
    [
      'a bare number as a duration',
      { models: { model }, policy: { decisionTimeout: 7 } },
      'policy.decisionTimeout',
      'such as 90s',
    ],
    [
      'a missing key',
      { models: { claude: { provider: 'anthropic', model: 'm' } } },
      'needs ANTHROPIC_API_KEY',
      'Set it',
    ],
    [
      'a budget that could never bind',
      { models: { model }, monthlyBudget: { usd: 5 } },
      'price is unknown',
      'in tokens',
    ],
  ])('a config with %s', (_, config, cause, remedy) =>
    refused(callCommand(['review', '--text', 'A plan.'], installation(config)), cause, remedy),
  );
});

test('--wait-for-decision exits with what a person decides, and show, list and cancel follow the review', async () => {
  const folder = writeFiles(scratchFolder(), { 'app.js': 'run(); // BUG waits\n' });
  const waiting = service.cli(['review', 'app.js', '--wait-for-decision'], { cwd: folder });
  await eventually(() => waiting.output.stderr.includes('Waiting for a decision'));
  const [id] = /rv-\w+/.exec(waiting.output.stderr);
  expect((await service.cli(['list', '--gate', 'waiting'])).stdout).toMatch(
    new RegExp(`${id} .* waiting on author +app.js`),
  );
  expect((await service.cli(['show', id, '--wait'])).code).toBe(4);

  expect((await service.cli(['decide', id, 'reject', '--reason', 'Not this way.'])).code).toBe(0);
  expect(await waiting).toMatchObject({ code: 1, stdout: expect.stringContaining('Rejected by admin: Not this way.') });
  expect(await service.cli(['decide', id, 'approve', '--reason', 'Too late.'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('admin chose to reject'),
  });

  const started = await review(folder, ['--text', 'run(); // BUG cancelled', '--no-wait']);
  expect((await service.cli(['cancel', started.json.id])).stdout).toContain('Gate: incomplete (cancelled)');
  expect((await service.cli(['show', started.json.id, '--wait'])).code).toBe(3);
});

test('--out writes the reports, and removes a patch that an earlier review left', async () => {
  const folder = scratchFolder();
  await review(folder, ['--text', 'run(); // BUG out', '--fix', '--out', 'out']);
  expect(readFileSync(join(folder, 'out/fix.patch'), 'utf8')).toContain('+run(); // FIXED out');
  const { json } = await review(folder, ['--text', 'Nothing wrong.', '--out', 'out']);
  expect(JSON.parse(readFileSync(join(folder, 'out/review.json'), 'utf8')).id).toBe(json.id);
  expect(existsSync(join(folder, 'out/fix.patch'))).toBe(false);
});

test("a model's words cannot move the cursor, or pass for a command to CI, and secrets in them are masked", async () => {
  const secret = `ghp_${'a1B2'.repeat(9)}`;
  const claim = `::error::forged \u001b[2J\u001b]0;title\u0007 leaks ${secret} and hunter2hunter2`;
  const quote = `password = "hunter2hunter2"; use("${secret}")`;
  models.on('review', (_call, usual) => ({ ...usual, findings: [finding({ claim, quote })] }));
  const { stdout, stderr } = await service.cli(['review', '--text', quote, '--title', 'Secrets']);
  expect(stdout).toContain('C-001 CONFIRMED');
  expect(stdout).toContain('\\u001b[2J\\u001b]0;title\\u0007 leaks [redacted] and [redacted]');
  expect(stdout).not.toMatch(/^\s*::/m);
  const stored = JSON.stringify(await service.get(`/v1/reviews/${/rv-\w+/.exec(stderr)[0]}`));
  expect(stored).not.toMatch(/ghp_a1B2|hunter2/);
});

test('the patch in a report has its secrets masked, and the patch to apply does not', async () => {
  const secret = `ghp_${'c3D4'.repeat(9)}`;
  const { stdout, stderr } = await service.cli([
    'review',
    '--text',
    `use("${secret}"); // BUG leak`,
    '--title',
    'Leak',
    '--fix',
  ]);
  expect(stdout).toContain('-use("[redacted]"); // BUG leak');
  expect(stdout).not.toContain(secret);
  expect((await service.cli(['patch', /rv-\w+/.exec(stderr)[0]])).stdout).toContain(secret);
});

test('doctor says what works and what does not', async () => {
  const config = { models: { ...models.config(), claude: { provider: 'anthropic', model: 'm' } }, sandbox: 'none' };
  const { code, stdout } = await callCommand(['doctor'], installation(config));
  expect(code).toBe(2);
  expect(stdout).toMatch(/FAIL +model claude +ANTHROPIC_API_KEY is not set/);
  expect(stdout).toMatch(/ok +sandbox +none: checks run unconfined/);
  expect(await service.cli(['doctor'])).toMatchObject({ code: 0, stdout: expect.stringContaining('as admin') });
});
