import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { callCommand } from '../support/in-process/command.ts';
import { act } from '../support/models.ts';
import { sandboxKind } from '../support/sandbox.ts';
import { clientOf, eventually, installation } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const price = { input: 1_000, output: 1_000 };
const { models, service, installed } = useServiceInProcess((stand) => {
  const { claude, gpt, local } = stand.config({ attempts: 1 });
  return {
    models: { claude: { ...claude, price }, gpt: { ...gpt, price }, local },
    seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
    sandbox: sandboxKind,
    slackUrlEnv: 'UNSET_SLACK_URL',
    projects: {
      eval: { policy: { testCommand: ['node'] } },
      'eval/trio': { seats: { reviewers: ['claude', 'gpt', 'local'] }, policy: { advisory: true } },
      'eval/ignoring': { policy: { ignore: ['app.js'], advisory: true } },
    },
  };
});

const failsWhile = (marker) =>
  `process.exit(Number(require('fs').readFileSync('app.js', 'utf8').includes('${marker}')));\n`;
const defect = (id, quote = `${id}();`) => ({
  id,
  severity: 'HIGH',
  summary: 'Secret label.',
  where: [{ path: 'app.js', quote }],
});

/** The files of one case, whose change adds `lines` to app.js. */
const caseFiles = (name, lines, fields, more = {}) =>
  Object.fromEntries(
    Object.entries({
      'case.yml': stringify({ title: 'Add calls', labels: 'model-labelled', defects: [], ...fields }),
      'before/app.js': 'start();\n',
      'after/app.js': `start();\n${lines.join('\n')}\n`,
      ...more,
    }).map(([path, content]) => [`${name}/${path}`, content]),
  );
const tested = (name, marker) =>
  caseFiles(
    name,
    [`${name}(); // BUG ${name}`],
    { defects: [defect(name)], test: { command: ['node', 'hidden.cjs'] } },
    { 'hidden/hidden.cjs': `// Secret test.\n${failsWhile(marker)}` },
  );
const folderOf = (...cases) => writeFiles(scratchFolder(), Object.assign({}, ...cases));
const evaluate = (folder, ...flags) =>
  service.cli(['eval', folder, ...flags], { env: { TRIBUNAL_CONFIG: installed.env.TRIBUNAL_CONFIG } });
const evaluated = (folder, ...flags) => evaluate(folder, '--format', 'json', ...flags);
const countsOf = ({ scores }) => scores.map(({ name, found, missed, unfounded }) => [name, found, missed, unfounded]);

test('cases go through the service, and every reviewer, rule, fix and price is accounted for', async () => {
  const folder = folderOf(
    tested('cured', 'BUG'),
    tested('masked', 'masked()'),
    caseFiles('lone', ['lone(); // BUG lone HIGH only-A', 'unseen();'], {
      defects: [defect('lone'), defect('unseen')],
    }),
    caseFiles('noisy', ['fine(); // BUG phantom HIGH only-B']),
    caseFiles('quiet', ['fine();']),
  );
  models.on('verify', ({ entries }) => ({
    results: entries.map(({ id, name }) => ({
      id,
      result: name === 'phantom' ? 'REFUTED' : 'UPHELD',
      evidence: ['Seen.'],
    })),
  }));
  models.on('fix', ({ entries: [{ name }] }, { workUnits: [unit] }) => {
    const ownTest = { path: 'test/own.cjs', find: '', replace: failsWhile('BUG') };
    return { workUnits: [{ ...unit, edits: name === 'cured' ? [...unit.edits, ownTest] : unit.edits }] };
  });

  const { code, json } = await evaluated(folder);

  expect(code).toBe(0);
  expect(countsOf(json)).toEqual([
    ['claude (scripted)', 3, 1, 0],
    ['gpt (scripted)', 2, 2, 1],
    ['any', 3, 1, 1],
    ['any + verifier', 3, 1, 0],
    ['2 of 2', 2, 2, 0],
    ['2 of 2 + verifier', 3, 1, 0],
  ]);
  expect(json.scores.map(({ falseAlarms }) => falseAlarms.flagged)).toEqual([0, 1, 1, 0, 0, 0]);
  expect(json).toMatchObject({
    source: 'scripted',
    labels: ['model-labelled'],
    fixes: { resolved: { hits: 2, total: 2 }, proved: { hits: 1, total: 2 }, hiddenTests: { hits: 1, total: 2 } },
    usage: { reviewing: { calls: 14 }, total: { calls: models.calls.length, costUsd: null } },
  });
  expect(json.seats[0].usage).toMatchObject({ calls: 7, costUsd: expect.closeTo(7 * 0.12) });
  expect(models.calls.filter(({ prompt }) => /Secret|hidden\.cjs/.test(prompt))).toEqual([]);
  expect((await service.get('/v1/reviews?status=waiting')).items).toEqual([]);
});

test('it neither reuses nor affects any other review, and pages nobody', async () => {
  const folder = folderOf(caseFiles('one', ['one(); // BUG one HIGH only-A'], { defects: [defect('one')] }));
  models.on('verify', ({ entries }) => ({
    results: entries.map(({ id }) => ({ id, result: 'UNVERIFIABLE', evidence: [] })),
  }));
  const [first] = (await evaluated(folder)).json.cases;
  const events = await service.get(`/v1/reviews/${first.review}/events`);
  expect(events.items.map(({ type }) => type)).toContain('waiting');

  models.on('review', (_, usual) => ({ ...usual, findings: [] }));
  const [second] = (await evaluated(folder)).json.cases;
  expect(second).toMatchObject({ state: 'scored', findings: [] });
  expect(models.callsTo('review')).toHaveLength(4);
  expect((await service.get('/v1/reviews?project=default')).items).toEqual([]);
  // An attempt to page would have failed, and left a notice.
  const later = await service.get(`/v1/reviews/${first.review}/events`);
  expect(later.items.map(({ type }) => type)).not.toContain('notice');
});

test('a case that a reviewer did not finish is shown as incomplete, and never as clean', async () => {
  models.on('review', ({ prompt, seat }) =>
    prompt.includes('broken()') && seat === 'B' ? act.status(400) : undefined,
  );
  const folder = folderOf(caseFiles('broken', ['broken();']), caseFiles('\u001b[2Jquiet', ['fine();']));
  const { code, stdout, stderr } = await evaluate(folder);
  expect(code).toBe(3);
  expect(stdout).toContain('1 of 2 cases scored (1 clean)');
  expect(stdout).toMatch(/broken +rv-\w+ +INCOMPLETE, not scored: Seat B \(gpt\) failed/);
  expect(stdout).toMatch(/^reviewer A +claude .* 0 cases .*\nreviewer B +gpt .* 1 case /m);
  expect(stdout).toMatch(/^any +0 of 1, 0% \(0-79\)/m);
  expect(stdout).toMatch(/^SCRIPTED REPLIES.*SCRIPTED REPLIES[^\n]*\n$/s);
  expect(stdout + stderr).not.toContain('\u001b');
});

test('nor is a defect in a file that policy excludes counted as missed', async () => {
  const files = caseFiles('one', ['one();'], { defects: [defect('one')] }, { 'after/other.js': 'fine();\n' });
  const { code, json } = await evaluated(folderOf(files), '--project', 'eval/ignoring');
  expect(code).toBe(3);
  expect(json).toMatchObject({
    scores: [],
    cases: [{ reason: expect.stringContaining('app.js holds a known defect') }],
  });
});

test('--project measures another panel, and says when its policy allows no fix', async () => {
  const { stdout } = await evaluate(folderOf(tested('one', 'BUG')), '--project', 'eval/trio');
  expect(stdout).toMatch(/^3 of 3 +1 +0 +0 +100% \(21-100\)/m);
  expect(stdout).toContain('gpt (scripted) and local (scripted)');
  expect(stdout).toContain('one found by A, B, D; fix INCOMPLETE: The policy allows no fix round');
  expect(stdout).toContain('1 of 1 fix round INCOMPLETE');
  expect(stdout).toMatch(/^reviewer D +local .* cost unknown$/m);
});

test('Ctrl-C cancels the reviews in flight', async () => {
  models.on('review', act.hang);
  const folder = folderOf(caseFiles('one', ['one();']), caseFiles('two', ['two();']));
  const running = clientOf(service.url).cli(['eval', folder, '--concurrency', '1']);
  await eventually(() => models.calls.length === 2);
  running.child.kill('SIGINT');
  expect(await running).toMatchObject({ code: 3, stderr: expect.stringContaining('cancels its reviews') });
  await eventually(() => models.calls.every(({ aborted }) => aborted));
  expect(models.calls).toHaveLength(2);
});

test('the shipped cases are the default, and run in an embedded service', async () => {
  const { env } = installation({ models: models.config() });
  const { code, json } = await callCommand(['eval', '--no-fix', '--format', 'json'], { env });
  expect(code).toBe(0);
  expect(json.cases.filter(({ state }) => state === 'scored')).toHaveLength(12);
  expect(json.scores[0]).toMatchObject({
    found: 0,
    missed: 10,
    precision: null,
    falseAlarms: { changes: 3, flagged: 0 },
  });
});

test('each shipped test fails on its change and passes on its fix, or passes on its clean change', async () => {
  const mounts = readdirSync('/etc').flatMap((name) => (name.startsWith('java') ? `/etc/${name}` : []));
  const { json } = await callCommand(
    ['eval', '--check', '--format', 'json'],
    installation({ sandbox: { kind: sandboxKind, mounts } }),
  );
  const programs = { c: 'cc', java: 'javac', js: process.execPath, perl: 'perl', python: 'python3', shell: 'sh' };
  for (const { name, labels, defects, test: result, problem } of json.items) {
    expect(labels).toBe('model-labelled');
    const program = programs[name.split('-')[0]];
    if (!existsSync(resolve('/usr/bin', program))) {
      console.warn(`${program} is not installed, so the test of ${name} was not run.`);
      continue;
    }
    const expected = defects.length > 0 ? 'fails on the change, passes on fixed/' : 'passes on the change';
    expect({ name, result, problem }).toEqual({ name, result: expected, problem: null });
  }
  expect(json.items).toHaveLength(12);
});

describe('before any model is paid', () => {
  const twice = ['twice();', 'twice();'];

  test('every bad case is refused at once, with its file and the cause', async () => {
    const bad = [
      [{}, { 'case.yml': 'title: [' }, '/case.yml is not valid YAML'],
      [{ defects: undefined }, {}, '/case.yml: defects: expected a list; for a clean change, write defects: []'],
      [{ defect: [] }, {}, '/case.yml: defect: unknown key'],
      [{ defects: [defect('absent')] }, {}, '/case.yml: defects.0.where.0: the quote is not in app.js'],
      [{ defects: [defect('twice')] }, {}, '/case.yml: defects.0.where.0: the quote is on lines 2, 3 of app.js'],
      [
        { defects: [defect('start')] },
        { 'after/app.js': 'start();\n', 'after/b.js': 'b' },
        '/case.yml: defects.0.where.0: the change does not touch app.js',
      ],
      [{}, { 'after/app.js': 'start();\n' }, ' changes nothing'],
      [{ removed: ['nothing.js'] }, {}, '/case.yml: removed: nothing.js must be in before/'],
      [{}, { 'fixed/app.js/inner.js': '' }, ': app.js is a file in one place and a folder in another'],
      [{}, { 'hidden/test.js': '' }, '/case.yml: test: nothing runs the files in hidden/'],
    ];
    const cases = bad.map(([fields, more], at) => caseFiles(`bad-${at}`, twice, fields, more));
    const unlabelled = { 'unlabelled/after/app.js': '' };
    const { code, stderr } = await evaluate(folderOf(caseFiles('good', ['fine();']), unlabelled, ...cases));
    for (const [at, [, , message]] of bad.entries()) expect(stderr).toContain(`bad-${at}${message}`);
    expect(stderr).toContain('unlabelled/case.yml: there is no such file');
    expect([code, models.calls]).toEqual([2, []]);
  });

  test('so are a link, a test that cannot fail, a real project, a token that may not start afresh, and a service with no model', async () => {
    const folder = folderOf(caseFiles('one', ['fine();']));
    const linked = folderOf(caseFiles('one', ['fine();']));
    symlinkSync(join(folder, 'one/case.yml'), join(linked, 'one/after/link'));
    const blind = folderOf(caseFiles('one', twice, { defects: [defect('start')], test: { command: ['true'] } }));
    const submitter = await service.as('job', 'submit');
    for (const [run, message] of [
      [() => evaluate(linked), 'one/after/link is a link'],
      [() => evaluate(blind), 'one/case.yml: test: it passes on the change'],
      [() => evaluate(folder, '--project', 'evaluation'), 'stays apart from real reviews'],
      [() => submitter.cli(['eval', folder]), 'needs the approve role'],
      [() => callCommand(['eval', folder], installation({})), 'No model is configured'],
    ]) {
      expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    }
    expect(models.calls).toEqual([]);
  });
});

test('a case file that Windows saved reads the same', async () => {
  const files = tested('one', 'BUG');
  const saved = Buffer.from(`\uFEFF${files['one/case.yml'].replaceAll('\n', '\r\n')}`, 'utf16le');
  const check = async (more) => (await evaluated(folderOf(files, more), '--check')).json;
  expect(await check({ 'one/case.yml': saved })).toEqual(await check({}));
});

describe('--recorded', () => {
  const said = (...keys) => keys.map((key) => ({ claim: `About ${key}.`, defects: [key] }));
  const replay = (...lines) =>
    callCommand(['eval', '--recorded', '-', '--format', 'json'], { input: lines.join('\r\n') });
  const change = (id, reviewers) => JSON.stringify({ id, known: [{ id: 'x' }, { id: 'y' }], reviewers });

  test('scores a recording, and leaves out a change that a reviewer has no record for', async () => {
    const { code, json } = await replay(
      change('whole', { first: said('x', 'y'), second: said('x', 'noise') }),
      '',
      change('partial', { first: [] }),
    );
    expect(code).toBe(3);
    expect(json).toMatchObject({
      incomplete: ['partial'],
      audits: [{ shared: 1, pairs: 1, unconfirmed: [], falsePairs: [] }],
    });
    expect(countsOf(json)).toEqual([
      ['first', 2, 0, 0],
      ['second', 1, 1, 1],
      ['any', 2, 0, 1],
      ['2 of 2', 1, 1, 0],
    ]);
  });

  test('names the line that is wrong', async () => {
    const { code, stderr } = await replay(change('one', {}), change('two', { first: [{ claim: 'No keys.' }] }));
    expect([code, stderr]).toEqual([2, expect.stringContaining('line 2: reviewers.first.0.defects')]);
  });
});
