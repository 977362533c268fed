import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/files.ts';
import { act } from '../support/models.ts';
import { fences, finding } from '../support/script.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess((stand) => ({
  models: { ...stand.config(), twin: stand.config().claude },
  seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
  projects: {
    twins: { seats: { reviewers: ['claude', 'twin'] } },
    'strict-twins': { seats: { reviewers: ['claude', 'twin'] }, policy: { minIndependence: 'full' } },
    three: { seats: { reviewers: ['claude', 'gpt', 'local'] } },
    plain: { policy: { loneSevere: 'report' } },
    escalating: { policy: { loneSevere: 'escalate' } },
    'own-verifier': { seats: { verifier: 'gpt' } },
  },
}));

const buggy = (marker = 'BUG overflow') =>
  filesTarget({ 'app.js': `const a = 1;\nrun(a); // ${marker}\nconst b = 2;\n` });
const outcome = ({ verdict, gate, waitingOn }) => ({ verdict, gate, waitingOn });
const incomplete = { verdict: 'INCOMPLETE', gate: 'incomplete', waitingOn: null };
const forApprover = { verdict: 'ESCALATED', gate: 'waiting', waitingOn: 'approver' };
const forAuthor = { verdict: 'ESCALATED', gate: 'waiting', waitingOn: 'author' };
const stepsAsked = () => models.calls.map(({ step }) => step);
const judge = (status) => (call) => ({
  results: call.entries.map(({ id }) => ({ id, status, evidence: ['Looked.'] })),
  findings: [],
});

/** A fixer that edits the file in every round, and never removes the defect. */
const tinker = ({ entries }) => ({
  workUnits: entries.map(({ id, path }) => ({
    findingId: id,
    summary: 'Tries.',
    edits: [{ path, find: 'const b', replace: '/* try */ const b' }],
  })),
});

test('a clean change costs one call for each reviewer, and passes', async () => {
  const review = await service.review({ target: filesTarget({ 'app.js': 'fine();\n' }), fix: true });
  expect(review).toMatchObject({ status: 'done', verdict: 'APPROVED', gate: 'pass', rounds: { fix: 0 }, findings: [] });
  expect(review.usage).toMatchObject({ calls: 2, inputTokens: 200, cachedTokens: 80, outputTokens: 40, costUsd: null });
});

describe('failure handling', () => {
  test('Reviewer Unavailable: one review never stands in for two', async () => {
    models.on('review', ({ seat }) => (seat === 'B' ? act.status(503) : undefined));
    const review = await service.review({ target: filesTarget({ 'app.js': 'fine();\n' }) });
    expect(review).toMatchObject({ ...incomplete, coverage: [{ path: 'app.js', state: 'failed' }] });
    expect(review.reason).toMatch(/Seat B \(gpt\) failed: 503/);
  });

  test('Target Unavailable: a file that a reviewer leaves uninspected is asked for once more, then fails', async () => {
    models.on('review', ({ seat }, usual) =>
      seat === 'B' ? { ...usual, inspected: usual.inspected.filter((path) => path !== 'b.js') } : usual,
    );
    const review = await service.review({ target: filesTarget({ 'a.js': 'a();\n', 'b.js': 'b();\n' }) });
    expect(review).toMatchObject({
      ...incomplete,
      coverage: [{ state: 'reviewed' }, { path: 'b.js', state: 'failed' }],
    });
    const askedOfB = models.callsTo('review').filter(({ seat }) => seat === 'B');
    expect(askedOfB.map(({ files }) => files.map(({ path }) => path))).toEqual([['a.js', 'b.js'], ['b.js']]);
  });

  test('Target Changed: a push during a review cancels it, and a new one starts from the new content', async () => {
    const repo = repository();
    repo.commit({ 'app.js': 'first();\n' });
    models.on('review', ({ prompt }) => (prompt.includes('first()') ? act.hang() : undefined));
    const older = service.reviewBranch(repo, '--subject', 'changing');
    await eventually(() => models.calls.length === 2);

    repo.commit({ 'app.js': 'second();\n' });
    const newer = await service.reviewBranch(repo, '--subject', 'changing');

    expect(await older).toMatchObject({ status: 'cancelled', gate: 'incomplete', supersededBy: newer.id, exit: 3 });
    expect(newer).toMatchObject({ gate: 'pass', exit: 0 });
    await eventually(() => models.calls.slice(0, 2).every(({ aborted }) => aborted));
  });

  test('Duplicate Reviewer Execution: one response given to two seats is one review, and a retry buys the other', async () => {
    models.on('review', (_call, usual) => act.say(usual, { id: 'msg_cached' }));
    const review = await service.review({ project: 'twins', target: filesTarget({ 'app.js': 'fine();\n' }) });
    expect(outcome(review)).toEqual(incomplete);
    expect(review.reason).toContain('same execution');

    models.reset();
    expect((await service.settled((await service.decide(review.id, 'retry')).body.id)).gate).toBe('pass');
    expect(models.calls.map(({ seat }) => seat)).toEqual(['B']);
  });

  test('Malformed Reviewer Result: one repair is tried, and no more', async () => {
    const askedOfA = () => models.calls.filter(({ seat }) => seat === 'A');
    models.on('review', ({ seat }) => (seat === 'A' && askedOfA().length === 1 ? { findings: 'none' } : undefined));
    expect((await service.review({ target: filesTarget({ 'app.js': 'fine();\n' }) })).gate).toBe('pass');
    expect(askedOfA()[1].prompt).toMatch(/could not be used: findings: .*expected array/);

    models.reset();
    models.on('review', ({ seat }) => (seat === 'A' ? { findings: 'none' } : undefined));
    expect(outcome(await service.review({ target: filesTarget({ 'app.js': 'fine();\n' }) }))).toEqual(incomplete);
    expect(askedOfA()).toHaveLength(2);
  });

  test('Severe Contradiction: it escalates without a fix round, even beside a confirmed finding', async () => {
    const cleared = [{ path: 'app.js', startLine: 1, endLine: 1, claim: 'The defect disputed cannot occur.' }];
    models.on('review', ({ seat }, usual) => (seat === 'B' ? { ...usual, cleared } : usual));
    const review = await service.review({
      target: filesTarget({ 'app.js': 'a(); // BUG disputed HIGH only-A\nb(); // BUG agreed\n' }),
      fix: true,
    });
    expect(review).toMatchObject({ ...forApprover, rounds: { fix: 0 } });
    expect(review.findings.map((found) => [found.id, found.sources])).toEqual([
      ['X-001', ['A-001', 'K-001']],
      ['C-001', ['A-002', 'B-001']],
    ]);
  });

  test('a matcher that invents an id is a failed seat', async () => {
    models.on('match', () => ({ groups: [{ ids: ['A-001', 'B-777'], relation: 'same' }] }));
    expect(outcome(await service.review({ target: buggy() }))).toEqual(incomplete);
  });
});

describe('re-judgment', () => {
  test('any REGRESSED wins', async () => {
    models.on('fix', tinker);
    models.on('rejudge', (call) => judge(call.seat === 'A' ? 'RESOLVED' : 'REGRESSED')(call));
    expect(await service.review({ target: buggy(), fix: true })).toMatchObject({
      ...forApprover,
      findings: [{ resolution: 'REGRESSED' }],
    });
  });

  test('a defect that the fix introduces goes through consensus, and is fixed in the next round', async () => {
    const edits = [{ path: 'app.js', find: 'run(a); // BUG overflow', replace: 'run(a);\nleak(); // BUG leak' }];
    models.on('fix', () =>
      models.callsTo('fix').length === 1 ? { workUnits: [{ findingId: 'C-001', summary: '', edits }] } : undefined,
    );
    const review = await service.review({ target: buggy(), fix: true });
    expect(review).toMatchObject({ gate: 'fix-ready', rounds: { fix: 2 } });
    expect(review.findings).toMatchObject([
      { id: 'C-001', resolution: 'RESOLVED' },
      { id: 'C-002', resolution: 'RESOLVED', raisedInRound: 1, sources: ['A-002', 'B-002'] },
    ]);
  });

  test('a severe finding on the line beside the fix stems from it', async () => {
    const beside = finding({ startLine: 3, quote: 'const b = 2;', claim: 'The defect beside.' });
    models.on('rejudge', (_call, usual) => ({ ...usual, findings: [beside] }));
    const review = await service.review({ target: buggy(), fix: true, policy: { fixRounds: 1 } });
    expect(review).toMatchObject({ gate: 'waiting', findings: [{ id: 'C-002', blocking: true }, { id: 'C-001' }] });
  });

  test('a lesser finding that does not stem from the fix is kept as INFO, and blocks nothing', async () => {
    models.on('rejudge', (_call, usual) => ({
      ...usual,
      findings: [finding({ quote: 'far();', claim: 'Unrelated.', severity: 'MEDIUM' })],
    }));
    const target = filesTarget({ 'app.js': `run(); // BUG one\n${'between();\n'.repeat(5)}far();\n` });
    const review = await service.review({ target, fix: true });
    expect(review).toMatchObject({
      gate: 'fix-ready',
      findings: [{ id: 'C-001' }, { id: 'I-001', claim: 'Unrelated.', blocking: false }],
    });
  });
});

describe('a lone severe finding', () => {
  const lone = () => buggy('BUG lone CRITICAL only-B');
  const verdictOf = (result, evidence) => (call) => ({
    results: call.entries.map(({ id }) => ({ id, result, evidence })),
  });

  test.each([
    ['UPHELD', ['It holds.'], forAuthor],
    ['UNVERIFIABLE', ['The caller is missing.'], forApprover],
    ['REFUTED', [' '], forApprover],
    ['REFUTED', ['app.js:1 guards it.'], { verdict: 'APPROVED', gate: 'pass', waitingOn: null }],
  ])('%s with evidence %j stays SUSPECT and is not fixed', async (result, evidence, expected) => {
    models.on('verify', verdictOf(result, evidence));
    const review = await service.review({ target: lone(), fix: true });
    expect(review).toMatchObject({ ...expected, findings: [{ class: 'SUSPECT', verification: { sameModel: false } }] });
    expect(stepsAsked()).toEqual(['review', 'review', 'verify']);
    expect(fences(models.callsTo('verify')[0].prompt, 'code')[0]).toContain('BUG lone');
  });

  test("a refutation by a reviewer's own model is labelled", async () => {
    models.on('verify', verdictOf('REFUTED', ['app.js:1 guards it.']));
    const { id } = await service.review({ project: 'own-verifier', target: lone() });
    expect(await service.get(`/v1/reviews/${id}/report`)).toContain('REFUTED (same model as a reviewer)');
  });

  test.each([
    ['escalating', 'waiting'],
    ['plain', 'pass'],
  ])('skips the verifier in project %s, with gate %s', async (project, gate) => {
    expect((await service.review({ project, target: lone() })).gate).toBe(gate);
    expect(stepsAsked()).not.toContain('verify');
  });
});

describe('seating', () => {
  test('independence is reported as it really is, and policy can demand more', async () => {
    const target = filesTarget({ 'app.js': 'fine();\n' });
    expect((await service.review({ target })).independence.level).toBe('full');
    expect((await service.review({ project: 'twins', target })).independence.level).toBe('partial');
    const refused = await service.request('POST', '/v1/reviews', { project: 'strict-twins', target });
    expect(refused).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining('demands full independence') },
    });
  });

  test('two of three reviewers confirm, and the third is lettered D', async () => {
    const review = await service.review({ project: 'three', target: buggy('BUG most HIGH only-AD') });
    expect(review.findings).toMatchObject([{ class: 'CONFIRMED', sources: ['A-001', 'D-001'] }]);
  });

  test("the author's model takes no judging seat, under any name", async () => {
    const review = await service.review({ target: buggy(), author: 'claude' });
    expect(models.calls.map(({ model }) => model)).not.toContain('claude-stand-in');
    expect(review).toMatchObject({
      independence: { level: 'full' },
      notes: expect.arrayContaining(["Seat A moved from claude, the author's model, to local."]),
    });
  });
});
