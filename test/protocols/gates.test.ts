import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/files.ts';
import { act } from '../support/models.ts';
import { each, outcomeOf, protocolScript, sectionOf } from '../support/protocol-script.ts';
import { finding } from '../support/script.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const unbroken = { name: 'test', command: ['sh', '-c', '! grep -rn BROKEN . --include=*.js'] };

const { models, service } = useServiceInProcess(
  (stand) => ({
    models: stand.config({ attempts: 1 }),
    policy: { checks: [unbroken] },
    projects: {
      unchecked: { policy: { checks: [] } },
      toolless: { policy: { checks: [{ name: 'lint', command: ['sh', '-c', 'no-such-linter .'] }] } },
      fickle: {
        policy: { checks: [{ name: 'lint', command: ['sh', '-c', '! grep -q FIXED app.js || no-such-linter'] }] },
      },
      unrunnable: { policy: { setup: { command: ['false'] } } },
    },
    // The sandbox has tests of its own, and these must run where it is missing.
    sandbox: 'none',
  }),
  { script: protocolScript },
);

// A is security, B code, D UX and E docs.
const request = (code, more = {}) => ({ protocol: 'gates', target: filesTarget({ 'app.js': `${code}\n` }), ...more });
const review = (code, more) => service.review(request(code, more));
const stepsAsked = () => models.calls.map(({ step }) => step);
const failing = (letter) => models.on('gate-review', ({ seat }) => (seat === letter ? act.status(400) : undefined));
const statusOf = async (...decision) => (await service.decide(...decision)).status;

test("four reviewers get the diff and the plan, and never the author's explanation or model", async () => {
  const repo = repository({ 'app.js': 'start();\n' });
  repo.commit({ 'app.js': 'start();\nrun();\n' }, 'Trust me, this is harmless');
  repo.write({ 'plan.md': 'Done when it runs.\n' });
  const result = await service.reviewBranch(
    repo,
    '--protocol',
    'gates',
    '--plan',
    'plan.md',
    '--author',
    'gpt',
    '--focus',
    'Trust me',
  );

  expect([outcomeOf(result), result.exit]).toEqual(['PASS pass', 0]);
  expect(models.calls.map(({ prompt }) => /You are the (\w+) reviewer/.exec(prompt)[1]).sort()).toEqual([
    'code',
    'docs',
    'security',
    'ux',
  ]);
  for (const { prompt, model } of models.calls) {
    expect(prompt).toMatch(/Done when it runs\.[\s\S]*2\+\|run\(\);/);
    expect(prompt).not.toContain('Trust me');
    expect(model).not.toBe('gpt-stand-in');
  }
  expect(result.independence.level).toBe('partial');
  expect(sectionOf(result, 'Gates')).toBe(
    'verifier (hard): PASS\nsecurity (hard): PASS\ncode (hard): APPROVE\nux (soft): APPROVE\ndocs (advisory): PASS',
  );
});

test('another plan is another review', async () => {
  const asked = request('fine();');
  const [first, second] = [
    await service.review({ ...asked, plan: 'One.' }),
    await service.review({ ...asked, plan: 'Two.' }),
  ];
  expect(second.id).not.toBe(first.id);
});

test.each([
  ['BUG a CRITICAL only-A', 'FAIL fail', 'security (hard): FAIL'],
  ['BUG a HIGH only-A', 'FAIL fail', 'security (hard): FAIL'],
  ['BUG a MEDIUM only-A', 'PASS pass', 'security (hard): PASS'],
  ['BROKEN', 'FAIL fail', 'verifier (hard): FAIL'],
  ['BUG a HIGH only-B', 'FAIL fail', 'code (hard): REQUEST CHANGES'],
  ['BUG a MEDIUM only-B', 'PASS pass', 'code (hard): COMMENT'],
  ['BUG a CRITICAL only-D', 'CONDITIONAL waiting approver', 'ux (soft): REQUEST CHANGES'],
  ['BUG a LOW only-D', 'PASS pass', 'ux (soft): COMMENT'],
  ['BUG a CRITICAL only-E', 'PASS pass', 'docs (advisory): GAPS'],
  ['BUG a HIGH only-A\nBUG b HIGH only-D', 'FAIL fail', 'ux (soft): REQUEST CHANGES'],
])('%j gives %s', async (code, outcome, line) => {
  const result = await review(code);
  expect(outcomeOf(result)).toBe(outcome);
  expect(sectionOf(result, 'Gates').split('\n')).toContain(line);
  expect(new Set(result.findings.map((found) => found.class))).toEqual(new Set([null]));
  expect(stepsAsked()).not.toContain('fix');
});

test('comments are Conventional Comments with file and line, and doubts become open questions', async () => {
  models.on('gate-review', ({ seat }, usual) => ({
    ...usual,
    questions: seat === 'B' ? ['Is the order meant to matter?'] : [],
  }));
  const result = await review('BUG a HIGH only-B\nBUG b MEDIUM only-B\nBUG c LOW only-B\nBUG d INFO only-B');
  expect(sectionOf(result, 'Comments').split('\n\n')).toEqual([
    'issue (blocking, code): The defect a strikes, says B.\nfile: app.js:1',
    'suggestion (non-blocking, code): The defect b strikes, says B.\nfile: app.js:2',
    'nitpick (non-blocking, code): The defect c strikes, says B.\nfile: app.js:3',
    'praise: The defect d strikes, says B.\nfile: app.js:4',
  ]);
  expect(sectionOf(result, 'Open questions')).toBe('code: Is the order meant to matter?');
});

test('a comment with no place fails its seat', async () => {
  models.on('gate-review', (_, usual) => ({
    ...usual,
    comments: usual.comments.map((said) => ({ ...said, startLine: 0, quote: '' })),
  }));
  expect(await review('BUG a LOW only-B')).toMatchObject({
    verdict: 'INCOMPLETE',
    reason: expect.stringContaining('a file and a line'),
  });
});

describe('what cannot be verified does not pass', () => {
  test.each([
    ['no check is configured', { project: 'unchecked' }, 'policy.checks'],
    ['the checks cannot run', { project: 'unrunnable' }, 'could not run'],
    ["a check's program is missing", { project: 'toolless', fix: true }, 'no-such-linter'],
    ['there are no files to check', { target: { type: 'text', text: 'Only words.' } }, 'No check could run'],
  ])('when %s', async (_, more, cause) => {
    expect(await review('fine();', more)).toMatchObject({
      verdict: 'INCOMPLETE',
      gate: 'incomplete',
      reason: expect.stringContaining(cause),
    });
  });

  test('and cannot be overridden after a cancellation, which may have come before a hard failure', async () => {
    models.on('gate-review', () => act.hang());
    const { id } = await service.submit({ protocol: 'gates', target: filesTarget({ 'app.js': 'fine();\n' }) });
    await service.request('POST', `/v1/reviews/${id}/cancel`);
    expect((await service.decide(id, 'override')).body).toMatchObject({
      status: 409,
      detail: expect.stringContaining('retried first'),
    });
  });

  test('when even the advisory seat fails, though an admin may then override', async () => {
    failing('E');
    const result = await review('fine();');
    expect(outcomeOf(result)).toBe('INCOMPLETE incomplete');
    expect(await statusOf(result.id, 'override')).toBeLessThan(300);
  });
});

describe('a hard failure', () => {
  test.each([
    ['of a reviewer, beside a failed seat', 'BUG a HIGH only-A', {}],
    ['of a check, beside a failed seat', 'BROKEN', {}],
    ['beside checks that cannot run', 'BUG a HIGH only-A', { project: 'unrunnable' }],
  ])('%s is FAIL, and no decision changes it', async (_, code, more) => {
    failing('B');
    const result = await review(code, more);
    expect(result).toMatchObject({ verdict: 'FAIL', gate: 'fail', actions: [] });
    for (const action of ['approve', 'override', 'dismiss']) expect(await statusOf(result.id, action)).toBe(409);
  });

  test('cannot be overridden by way of a cancellation', async () => {
    models.on('fix', act.hang);
    const { id } = await service.submit(request('BUG a HIGH only-A', { fix: true }));
    await eventually(() => models.callsTo('fix').length > 0);
    await service.request('POST', `/v1/reviews/${id}/cancel`);
    expect((await service.decide(id, 'override')).body.detail).toContain('Nobody can override 1 hard failure');
  });

  test('is not rolled away by a new plan, nor overridden when its re-judgment fails', async () => {
    const asked = request('BUG a HIGH only-A');
    await service.review(asked);
    models.on('gate-review', (_, usual) => ({ ...usual, comments: [] }));
    models.on('rejudge', each({ status: 'RESOLVED' }));
    expect(outcomeOf(await service.review({ ...asked, plan: 'Again.' }))).toBe('FAIL fail');

    models.on('rejudge', () => act.status(400));
    const unjudged = await service.review({ ...asked, plan: 'Once more.' });
    expect(outcomeOf(unjudged)).toBe('INCOMPLETE incomplete');
    expect(await statusOf(unjudged.id, 'override')).toBe(409);
  });

  test("is not shed by an approver's fresh review", async () => {
    const asked = request('BUG a HIGH only-A');
    const first = await service.review(asked);
    models.on('gate-review', (_, usual) => ({ ...usual, comments: [] }));
    expect(await service.review({ ...asked, fresh: true })).toMatchObject({ gate: 'fail', follows: [first.id] });
  });

  test('counts when it is first seen in re-judgment, away from the fix', async () => {
    const late = finding({ quote: 'eval(input);', severity: 'CRITICAL', category: 'security' });
    models.on('rejudge', ({ seat }, usual) => ({ ...usual, findings: seat === 'A' ? [late] : [] }));
    const code = `BUG a HIGH only-A\n${'fine();\n'.repeat(20)}eval(input);`;
    const result = await review(code, { fix: true, policy: { fixRounds: 1 } });
    expect(outcomeOf(result)).toBe('FAIL fail');
    expect(result.findings[0]).toMatchObject({ severity: 'CRITICAL', label: 'issue', startLine: 22 });
  });

  test('goes when the author mends it, whatever else is said of that line', async () => {
    const first = await review('BUG a HIGH only-B\nBROKEN');
    expect(await review('BUG style LOW only-B', { since: first.id })).toMatchObject({
      verdict: 'PASS',
      findings: [{ state: 'resolved' }, { label: 'nitpick' }],
    });
  });
});

describe('with fixing', () => {
  test('a hard failure loops through the fixer, and the fixed revision then passes with no call', async () => {
    const repo = repository({ 'app.js': 'start();\n' });
    repo.commit({ 'app.js': 'start();\nrun(); // BUG inject HIGH only-A\n' });
    const result = await service.reviewBranch(repo, '--protocol', 'gates', '--fix');
    expect([outcomeOf(result), result.exit]).toEqual(['PASS fix-ready', 5]);
    expect(stepsAsked().slice(4)).toEqual(['fix', 'rejudge', 'rejudge']);
    expect(result.checks.map(({ round }) => round)).toEqual([0, 1]);

    models.reset();
    repo.apply(await service.get(`/v1/reviews/${result.id}/patch`));
    repo.commit();
    expect(outcomeOf(await service.reviewBranch(repo, '--protocol', 'gates'))).toBe('PASS pass');
    expect(models.calls).toEqual([]);
  });

  test('a fix whose checks cannot run is not judged, in a retry either', async () => {
    const first = await review('BUG a HIGH only-A', { fix: true, project: 'fickle' });
    models.reset();
    const retry = await service.settled((await service.decide(first.id, 'retry')).body.id);
    expect([first, retry].map(outcomeOf)).toEqual(['INCOMPLETE incomplete', 'INCOMPLETE incomplete']);
    expect([stepsAsked(), retry.rounds.fix]).toEqual([[], 1]);
  });

  const editing = (path, find, replace) =>
    models.on('fix', ({ entries }) => ({
      workUnits: [{ findingId: entries[0].id, summary: 'Edits.', edits: [{ path, find, replace }] }],
    }));

  test('a failed check is fixed in any file of the change, and the hard reviewers read the fix', async () => {
    editing('other.js', 'BROKEN', 'mended');
    const target = filesTarget({ 'app.js': 'fine();\n', 'other.js': 'fine();\nBROKEN\n' });
    const result = await service.review({ protocol: 'gates', target, fix: true });
    expect(outcomeOf(result)).toBe('PASS fix-ready');
    expect(result.findings).toMatchObject([{ path: 'other.js', startLine: 2, category: 'check', state: 'resolved' }]);
    expect(models.callsTo('rejudge').map(({ prompt }) => prompt.includes('2+|mended'))).toEqual([true, true]);
  });

  test.each([
    ['never helps', 'keep BUG a HIGH only-B', 'keep', 'keep on'],
    ['leaves a check failing', 'keep BROKEN', 'keep', 'keep on'],
    ['passes a check by way of a defect', 'BROKEN', 'BROKEN', 'BUG b HIGH only-A'],
    ['breaks a check', 'BUG a HIGH only-B', 'BUG a', 'BROKEN'],
    ['brings a defect of its own', 'BUG a HIGH only-B\nend', 'BUG a HIGH only-B\nend', 'fine\nBUG b HIGH only-A'],
  ])('a fixer that %s spends the budget, and the gate fails', async (_, code, find, replace) => {
    editing('app.js', find, replace);
    expect(await review(code, { fix: true })).toMatchObject({ verdict: 'FAIL', gate: 'fail', rounds: { fix: 2 } });
  });
});

test.each([
  ['approve', {}, 'CONDITIONAL pass'],
  ['reject', {}, 'CONDITIONAL fail'],
  ['dismiss', { findings: ['C-001'] }, 'CONDITIONAL pass'],
  ['fix', {}, 'PASS fix-ready'],
])('CONDITIONAL waits for a person, even with fixing on, who may %s', async (action, more, outcome) => {
  const { id, status } = await review('BUG a HIGH only-D', { fix: true });
  expect(status).toBe('waiting');
  await service.decide(id, action, more);
  expect(outcomeOf(await service.settled(id))).toBe(outcome);
});
