import { expect, test } from '@jest/globals';
import { ledgerOf, observation } from '../../../../test/support/ledgers.ts';
import { findingFrom } from './finding.ts';
import { withJudgments } from './rejudgment.ts';

/** What becomes of a finding in an unchanged file, which its only judge calls resolved. */
function resolutionOf(evidence, ledger, fields = {}) {
  const said = observation('A-001', { path: 'src/index.js', blob: 'same' });
  const finding = findingFrom([said], { id: 'C-001', class: 'CONFIRMED', awaitsJudgment: true, ...fields });
  const judgments = new Map([['C-001', [{ seat: 'A', round: 0, status: 'RESOLVED', evidence: [evidence] }]]]);
  const round = { review: 'later', judgments, seats: ['A'], policy: {}, blobOf: () => 'same' };
  return withJudgments({ ...ledgerOf([]), findings: [finding], ...ledger }, round).findings[0].resolution;
}

test.each([
  ['The guard is in index.js.', 'RESOLVED'],
  ['See `./index.js:12`', 'RESOLVED'],
  ['src/index.js is safe, since index.js checks it', 'RESOLVED'],
  ['src/index.js:12 looks fine now', 'UNRESOLVED'],
  ['See index.json and reindex.js', 'UNRESOLVED'],
])('when only index.js has changed, %j leaves a finding in another file %s', (evidence, resolution) => {
  expect(resolutionOf(evidence, { changedSince: ['index.js'] })).toBe(resolution);
});

test('fixes that undo each other resolve nothing', () => {
  const fix = (baseRevision, fixedRevision) => ({ baseRevision, fixedRevision, workUnits: [], brokenChecks: [] });
  const ledger = { revision: 'submitted', fixes: [fix('submitted', 'fixed'), fix('fixed', 'submitted')] };
  expect(resolutionOf('Gone.', ledger, { fixedInRound: 2 })).toBe('UNRESOLVED');
});
