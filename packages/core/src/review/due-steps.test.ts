import { expect, test } from '@jest/globals';
import { observation } from '../../../../test/support/ledgers.ts';
import { specOf } from '../../../../test/support/spec.ts';
import { findingFrom } from '../findings/finding.ts';
import { dueSteps, openLedger, ruleOn, withChecks, withCoverage, withFix } from '../index.ts';

const confirmed = findingFrom([observation('A-001'), observation('B-001')], {
  id: 'C-001',
  class: 'CONFIRMED',
  raisedInRound: 0,
});

function afterFix(excluded = null) {
  const read = withCoverage(openLedger('head', { files: [{ path: 'app.js', excluded, digest: 'one' }] }), () => {});
  return withFix(
    { ...read, findings: [confirmed] },
    {
      round: 1,
      baseRevision: 'head',
      fixedRevision: 'fixed',
      authorised: ['C-001'],
      workUnits: [{ findingId: 'C-001', paths: ['app.js', 'app.test.js'], tests: ['app.test.js'] }],
      brokenChecks: [],
    },
  );
}

test('what a fix has caused is weighed, though every file of the change is excluded', () => {
  const spec = specOf({ options: { fix: true }, policy: { nothingToReview: 'pass' } });
  const fixed = afterFix('Ignored.');
  const findings = fixed.findings.map((finding) => ({ ...finding, awaitsJudgment: false, resolution: 'RESOLVED' }));
  const judged = { ...fixed, findings, observations: [observation('A-002'), observation('B-002')] };
  expect([dueSteps(judged, spec), ruleOn(judged, spec).gate]).toEqual([['match'], 'incomplete']);
});

test("a fix's test is run once, also in a ledger of 1.0.0, which does not say whether it was", () => {
  const spec = specOf({ options: { fix: true }, policy: { testCommand: ['node', '--test'] } });
  const asReleased = ({ uncheckedFix, ...ledger }) => ledger;
  const trial = { findingId: 'C-001', failsUnfixed: true, passesFixed: false, detail: '' };
  const [fixed, checked] = [afterFix(), withChecks(afterFix(), spec, [], [trial])];
  for (const stored of [(ledger) => ledger, asReleased]) {
    expect([fixed, checked].map((ledger) => dueSteps(stored(ledger), spec))).toEqual([['checks'], ['rejudge']]);
  }
});

test('a failure leaves no step due but the reading', () => {
  const failures = ['The required check "lint" could not run.'];
  const unread = openLedger('head', { files: [{ path: 'app.js', excluded: null, digest: 'one' }] });
  expect([unread, afterFix()].map((ledger) => dueSteps({ ...ledger, failures }, specOf()))).toEqual([['review'], []]);
});
