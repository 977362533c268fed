import { describe, expect, test } from '@jest/globals';
import { pullRequestsOn } from '../support/pull-request.ts';
import { finding } from '../support/script.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess();

const pullRequest = pullRequestsOn({ models, service });
const stepsAsked = () => models.calls.map(({ step }) => step);

describe('settled findings', () => {
  const reworded = (changes) => (_call, usual) => ({
    ...usual,
    findings: usual.findings.map((found) => ({ ...found, claim: 'The defect one, in other words.', ...changes })),
  });
  const dismissed = async () => {
    const request = pullRequest();
    const first = await request.push({ 'app.js': 'start();\nrun(); // BUG one\n' });
    await service.decide(first.id, 'dismiss', { findings: ['C-001'] });
    await service.settled(first.id);
    return { ...request, first };
  };

  test('a dismissal holds while its lines are unchanged, however the finding is reworded', async () => {
    const { push, first } = await dismissed();
    models.on('review', reworded({}));
    const review = await push({ 'app.js': 'added();\nstart();\nrun(); // BUG one\n' });
    expect(review).toMatchObject({
      gate: 'pass',
      findings: [{ id: 'C-001', state: 'dismissed', startLine: 3, fingerprint: first.findings[0].fingerprint }],
    });
  });

  test.each([
    ['its lines change', 'start();\nrun(input); // BUG one\n', {}],
    ['it comes back more severe', 'start(1);\nrun(); // BUG one\n', { severity: 'CRITICAL' }],
    [
      'a finding reaches beyond its lines',
      'start();\nrun(); // BUG one\nleak();\n',
      { quote: 'run(); // BUG one\nleak();' },
    ],
    ['another kind of defect is found on those lines', 'start(1);\nrun(); // BUG one\n', { category: 'security' }],
  ])('a dismissal does not hold when %s', async (_, content, changes) => {
    const { push } = await dismissed();
    models.on('review', reworded(changes));
    expect((await push({ 'app.js': content })).gate).toBe('waiting');
  });

  test("settledRef is the ledger's call: citing a dismissed finding does not settle one elsewhere", async () => {
    const { push } = await dismissed();
    models.on('review', (_call, usual) => ({
      ...usual,
      findings: [finding({ path: 'new.js', quote: 'danger();', settledRef: 'C-001', claim: 'The defect two.' })],
    }));
    expect(await push({ 'new.js': 'danger();\n' })).toMatchObject({
      gate: 'waiting',
      findings: [{ id: 'C-002', blocking: true }, { id: 'C-001' }],
    });
  });

  test('a refutation is inherited, and reopened and linked when its file changes', async () => {
    const { push } = pullRequest();
    models.on('verify', ({ entries }) => ({
      results: entries.map(({ id }) => ({ id, result: 'REFUTED', evidence: ['Line 1 guards it.'] })),
    }));
    await push({ 'app.js': 'guard();\nrun(); // BUG lone HIGH only-A\n' });
    models.reset();
    const kept = await push({ 'other.js': 'other();\n' });
    expect([kept.gate, stepsAsked()]).toEqual(['pass', ['review', 'review']]);

    const reopened = await push({ 'app.js': 'run(); // BUG lone HIGH only-A\n' });
    expect(reopened).toMatchObject({
      gate: 'waiting',
      findings: [{ id: 'S-001', verification: { result: 'UPHELD' }, origin: { review: kept.id, reopened: true } }],
    });
  });

  test('one that the author fixes is resolved, and is listed once among the learnings', async () => {
    const { push } = pullRequest();
    await push({ 'app.js': 'run(); // BUG learned\n' }, { project: 'learning' });
    const review = await push({ 'app.js': 'run(safely);\n' }, { project: 'learning' });
    expect(review).toMatchObject({ gate: 'pass', findings: [{ resolution: 'RESOLVED' }] });
    await push({ 'other.js': 'other();\n' }, { project: 'learning' });
    const { json } = await service.cli(['learnings', '--project', 'learning', '--format', 'json']);
    expect(json.items).toMatchObject([
      {
        review: review.id,
        component: 'app.js',
        problem: expect.stringContaining('learned'),
        resolution: 'Fixed by the author.',
      },
    ]);
  });
});
