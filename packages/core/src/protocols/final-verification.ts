import { independenceAsAnswered, isIndependentEnough } from '../outages/answers.ts';
import { automaticRounds, grantedRounds } from '../review/fix-rounds.ts';
import type { Ledger } from '../review/ledger.ts';
import type { ReviewSpec } from '../review/spec.ts';
import { nameSome, plural } from '../text/plural.ts';

function brokenInvariant(ledger: Ledger, spec: ReviewSpec): string | null {
  const { fixes } = ledger;
  const chain = [spec.target.head, ...fixes.map((fix) => fix.fixedRevision)];
  if (ledger.coverage.length !== spec.target.files) return 'The ledger does not account for every changed file.';
  if (ledger.takenBack?.read === false) return 'What was taken back since the last review was never read.';
  if (ledger.observations.length + ledger.unmatched.length > 0) return 'Some findings were never classified.';
  if (ledger.findings.some((finding) => finding.awaitsJudgment)) return 'Some findings were never judged again.';
  if (chain.at(-1) !== ledger.revision || fixes.some((fix, index) => fix.baseRevision !== chain[index])) {
    return 'The judged revision does not descend from the frozen target.';
  }
  if (fixes.some((fix) => fix.workUnits.some((unit) => !fix.authorised.includes(unit.findingId)))) {
    return 'A fix went beyond the findings authorised for it.';
  }
  return fixes.length > automaticRounds(spec) + grantedRounds(ledger) ? 'The round budget was exceeded.' : null;
}

/** Final verification: why this ledger cannot support a pass, whatever its findings say. */
export function whyIncomplete(ledger: Ledger, spec: ReviewSpec): string | null {
  const unread = ledger.coverage.filter(({ state }) => state === 'failed' || state === 'pending');
  const reasons = ledger.failures.slice(0, 2);
  if (unread.length > 0) {
    reasons.push(`${plural(unread.length, 'file')} not reviewed: ${nameSome(unread.map(({ path }) => path))}.`);
  }
  const independence = independenceAsAnswered(spec, ledger.answers);
  if (!isIndependentEnough(independence, spec.policy)) {
    const demand = `Policy demands ${spec.policy.minIndependence} independence, but it was ${independence.level}.`;
    reasons.push(`${demand} ${independence.reason}`);
  }
  return reasons.length > 0 ? reasons.join(' ') : brokenInvariant(ledger, spec);
}
