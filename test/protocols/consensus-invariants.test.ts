import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/files.ts';
import { act } from '../support/models.ts';
import { finding } from '../support/script.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service, installed } = useServiceInProcess(() => ({
  seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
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

describe('the invariants', () => {
  test('INV-001 Same Target: both reviewers get the same frozen content', async () => {
    await service.review({ target: buggy(), description: 'Runs it.', focus: 'limits' });
    const [first, second] = models
      .callsTo('review')
      .map(({ prompt }) => prompt.replace(/reviewer [AB]\./, '').replace(/\n+/g, '\n'));
    expect(first).toContain('2+|run(a); // BUG overflow');
    expect(first).toBe(second);
  });

  test("INV-002 Independent Judgment: reviewers run at once, and no prompt holds another's words", async () => {
    models.on('review', async (call, usual) => {
      await eventually(() => models.callsTo('review').length >= 2);
      const own = finding({ quote: 'const a = 1;', severity: 'LOW', claim: `Private remark of ${call.seat}.` });
      // Seat B is asked again, after A has answered.
      if (call.seat === 'B' && models.callsTo('review').length === 2) return act.status(500);
      return { ...usual, findings: [...usual.findings, own] };
    });
    models.on('rejudge', (call) => ({
      results: [{ id: 'C-001', status: 'UNRESOLVED', evidence: [`Private judgment of ${call.seat}.`] }],
      findings: [],
    }));
    models.on('fix', tinker);
    await service.review({ target: buggy(), fix: true });

    const asked = models.calls.filter(({ seat }) => seat);
    expect(asked.map(({ step }) => step)).toEqual([...Array(3).fill('review'), ...Array(4).fill('rejudge')]);
    for (const { prompt } of asked) expect(prompt).not.toContain('Private');
    for (const { prompt } of models.callsTo('review')) expect(prompt).not.toContain('The defect overflow');
  });

  test('INV-003 Read-Only Review: reviewers are offered only tools that read, and the revision stays as frozen', async () => {
    models.on('review', (call) =>
      call.toolResults.length === 0
        ? act.useTools({ name: 'write', input: { path: 'app.js', content: '' } })
        : undefined,
    );
    const review = await service.review({ target: buggy() });
    for (const { body } of models.callsTo('review'))
      expect(body.tools.map(({ name }) => name)).toEqual(['read', 'search', 'list']);
    expect(models.callsTo('review').at(-1).toolResults[0]).toContain('There is no tool "write"');
    expect(review).toMatchObject({ hasPatch: false, findings: [{ class: 'CONFIRMED', startLine: 2 }] });
  });

  test.each([
    ['a quote that is not in the target', { quote: 'never written' }, 'SUSPECT'],
    ['only probabilistic evidence', { evidenceClass: 'probabilistic' }, 'CONFIRMED'],
    ['no evidence', { evidence: [] }, 'CONFIRMED'],
  ])(
    'INV-004 Evidence Required: a finding with %s blocks, but is not fixed unasked',
    async (_, change, findingClass) => {
      models.on('review', (_call, usual) => ({
        ...usual,
        findings: usual.findings.map((found) => ({ ...found, ...change })),
      }));
      const review = await service.review({ target: buggy(), fix: true });
      expect(review).toMatchObject({ verdict: 'ESCALATED', findings: [{ class: findingClass, blocking: true }] });
      expect(stepsAsked()).not.toContain('fix');
    },
  );

  test('INV-005 Independent Corroboration: two findings of one reviewer never confirm each other', async () => {
    const target = filesTarget({
      'app.js': 'a(); // BUG same HIGH only-A\nb(); // BUG same HIGH only-A\nc(); // BUG other LOW only-B\n',
    });
    const review = await service.review({ target, fix: true });
    expect(review.findings.map((found) => [found.class, found.sources])).toEqual([
      ['SUSPECT', ['A-001']],
      ['SUSPECT', ['A-002']],
      ['SUSPECT', ['B-001']],
    ]);
  });

  test('INV-006 Bounded Correction: the fixer sees only confirmed severe findings, and only when fixing was asked for', async () => {
    const files = {
      'app.js': 'a(); // BUG big\n',
      'b.js': 'b(); // BUG small MEDIUM\n',
      'c.js': 'c(); // BUG lone HIGH only-A\n',
    };
    expect(outcome(await service.review({ target: filesTarget(files) }))).toEqual(forAuthor);
    expect(stepsAsked()).not.toContain('fix');

    await service.review({ target: filesTarget(files), fix: true });
    const [{ entries, prompt }] = models.callsTo('fix');
    expect(entries.map(({ name }) => name)).toEqual(['big']);
    expect(prompt).not.toMatch(/defect (small|lone)/);
  });

  test('INV-007 Fix Traceability: every edit names an authorised finding, or is refused', async () => {
    const stray = {
      findingId: 'C-099',
      summary: 'Also this.',
      edits: [{ path: 'app.js', find: 'const a = 1', replace: 'const a = 9' }],
    };
    models.on('fix', (_call, usual) => ({ workUnits: [...usual.workUnits, stray] }));
    const review = await service.review({ target: buggy(), fix: true });
    expect(review.fixes).toMatchObject([
      {
        round: 1,
        baseRevision: review.target.head,
        workUnits: [{ findingId: 'C-001', paths: ['app.js'] }],
        refused: [{ findingId: 'C-099' }],
      },
    ]);
    expect(await service.get(`/v1/reviews/${review.id}/patch`)).not.toContain('const a = 9');
  });

  test('INV-008 Re-Verification: RESOLVED needs every reviewer in the same round', async () => {
    models.on('fix', tinker);
    models.on('rejudge', (call) =>
      judge((call.seat === 'A') === (models.callsTo('fix').length === 1) ? 'RESOLVED' : 'UNRESOLVED')(call),
    );
    const review = await service.review({ target: buggy(), fix: true });
    expect(review).toMatchObject({ ...forApprover, findings: [{ resolution: 'UNRESOLVED' }] });
    expect(review.findings[0].judgments.filter(({ status }) => status === 'RESOLVED')).toMatchObject([
      { seat: 'A', round: 1 },
      { seat: 'B', round: 2 },
    ]);
  });

  test('INV-009 Round Budget: a defect that is never fixed costs exactly two fix rounds, then escalates', async () => {
    models.on('fix', tinker);
    const review = await service.review({ target: buggy(), fix: true });
    expect(stepsAsked()).toEqual([
      'review',
      'review',
      'match',
      'fix',
      'rejudge',
      'rejudge',
      'fix',
      'rejudge',
      'rejudge',
    ]);
    expect(review).toMatchObject({ ...forApprover, rounds: { fix: 2, budget: 2 } });
    expect(review.fixes[1].baseRevision).toBe(review.fixes[0].fixedRevision);
    expect(models.callsTo('fix')[1].prompt).toContain('last judged UNRESOLVED');
  });

  test.each(['review', 'match', 'verify', 'fix', 'rejudge'])(
    'INV-010 Fail Closed: a dead seat in %s gives INCOMPLETE',
    async (step) => {
      models.on(step, (call) => (call.seat === 'A' ? undefined : act.status(500)));
      const review = await service.review({
        target: filesTarget({ 'app.js': 'a(); // BUG both\nb(); // BUG lone HIGH only-A\n' }),
        fix: true,
      });
      expect(outcome(review)).toEqual(incomplete);
      expect(models.callsTo(step).filter(({ seat }) => seat !== 'A')).toHaveLength(2);
      expect(stepsAsked().at(-1)).toBe(step);
      expect(review.findings.filter(({ blocking }) => blocking).length).toBeGreaterThanOrEqual(2);
    },
  );

  test('INV-011 Delivery Separation: an approved fix commits nothing, and does not pass the submitted commit', async () => {
    const repo = repository();
    const head = repo.commit({ 'app.js': 'run(); // BUG overflow\n' });
    const review = await service.reviewBranch(repo, '--fix');
    expect(review).toMatchObject({ verdict: 'APPROVED', gate: 'fix-ready', exit: 5 });
    expect([repo.git('rev-parse', 'HEAD'), repo.git('status', '--porcelain')]).toEqual([head, '']);
  });

  test('INV-012 No Chain-of-Thought Persistence: reasoning is neither asked for nor stored', async () => {
    const secretThought = 'musing-that-must-not-be-kept';
    for (const step of ['review', 'match', 'fix', 'rejudge']) {
      models.on(step, (_call, usual) =>
        act.say(`<think>${secretThought}</think>\n${JSON.stringify({ ...usual, reasoning: secretThought })}`, {
          thinking: secretThought,
        }),
      );
    }
    expect((await service.review({ target: buggy('BUG stored-marker'), fix: true })).gate).toBe('fix-ready');

    const stored = readdirSync(installed.data)
      .map((name) => readFileSync(join(installed.data, name), 'latin1'))
      .join('');
    expect(stored).toContain('The defect stored-marker');
    expect(stored + service.output.stderr).not.toContain(secretThought);
    for (const { prompt } of models.calls) expect(prompt).not.toMatch(/step.by.step|chain.of.thought|your reasoning/i);
  });
});
