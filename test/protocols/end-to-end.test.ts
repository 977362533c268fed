// Each protocol's longest way through the built service and the real Temporal. Its rules are tested in its own file.
import { expect, test } from '@jest/globals';
import { repository } from '../support/files.ts';
import { outcomeOf, protocolScript } from '../support/protocol-script.ts';
import { sandboxKind } from '../support/sandbox.ts';
import { filesTarget } from '../support/service.ts';
import { useService } from '../support/stage.ts';

const { models, service } = useService(
  () => ({
    seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
    projects: { checked: { policy: { checks: [{ name: 'test', command: ['true'] }] } } },
    sandbox: sandboxKind,
  }),
  { script: protocolScript },
);

const stepsAsked = () => models.calls.map(({ step }) => step);

test('a real change is frozen, reviewed, fixed and judged again, and the command prints ledger, verdict and patch', async () => {
  const repo = repository({ 'app.js': 'start();\n' });
  repo.commit({ 'app.js': 'start();\nrun(); // BUG overflow\nlog(); // BUG noise LOW only-B\n' });

  const { code, stdout, stderr } = await service.cli(['review', '--base', 'main', '--fix'], { cwd: repo.folder });

  expect(code).toBe(5);
  expect(stepsAsked()).toEqual(['review', 'review', 'match', 'fix', 'rejudge', 'rejudge']);
  expect(stdout).toContain('C-001 CONFIRMED HIGH app.js:2 A-001 + B-001 resolved');
  expect(stdout).toContain('S-001 SUSPECT LOW app.js:3 B-002');
  expect(stdout.match(/VERDICT: \w+/g)).toEqual(['VERDICT: APPROVED']);
  expect(stdout).toContain('-run(); // BUG overflow\n+run(); // FIXED overflow');
  expect(stderr).toContain('rejudge: 2 seats');
});

test.each([
  ['consensus', 'BUG one HIGH only-A', ['review', 'verify'], 'ESCALATED'],
  ['debate', 'BUG one', ['debate-review', 'cross-review', 'synthesis'], 'UNSETTLED'],
  ['lenses', 'BUG one HIGH only-D', ['lens', 'lens-verify', 'judge'], 'CONFIRMED-WITH-CHANGES'],
  ['panel', 'BUG one HIGH only-G', ['panel-review', 'juror'], 'BLOCKED'],
])(
  '%s takes a severe finding through its steps, and an approval ends the wait',
  async (protocol, text, steps, verdict) => {
    const review = await service.review({ protocol, target: filesTarget({ 'plan.md': `${text}\n` }) });
    expect([...new Set(stepsAsked())]).toEqual(steps);
    expect(review).toMatchObject({ verdict, gate: 'waiting' });

    await service.decide(review.id, 'approve');
    expect((await service.settled(review.id)).gate).toBe('pass');
  },
);

test('gates runs its checks before its reviewers, and again on the fix', async () => {
  const target = filesTarget({ 'app.js': 'run(); // BUG one HIGH only-B\n' });
  const review = await service.review({ protocol: 'gates', project: 'checked', target, fix: true });
  expect([...new Set(stepsAsked())]).toEqual(['gate-review', 'fix', 'rejudge']);
  expect(review.checks).toMatchObject([0, 1].map((round) => ({ name: 'test', round, status: 'passed' })));
  expect(outcomeOf(review)).toBe('PASS fix-ready');
});
