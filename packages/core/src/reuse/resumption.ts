// Where a retry goes on from.

import { afterRerun, toRunAgain, withRunLapsed } from '../reproductions/trials.ts';
import { amendFindings, type Ledger } from '../review/ledger.ts';

/**
 * Whether an attempt holds something that asking its questions again would not bring back: a decision or a patch.
 * Any other attempt is run again from its start, on its saved replies.
 */
export const hasProgress = ({ decisions, fixes }: Ledger): boolean =>
  fixes.length > 0 || decisions.some(({ action }) => action !== 'expire');

/**
 * The ledger from which an attempt is run again. Its reruns of earlier reproductions are kept, since they decide which
 * reports are repeats and what judges are asked.
 */
export function startedOver(first: Ledger, last: Ledger): Ledger {
  const due = new Set(toRunAgain(first));
  const ended = new Map(last.findings.map((finding) => [finding.fingerprint, finding]));
  return amendFindings(first, (finding) => {
    const { reproduction, blob = null } = ended.get(finding.fingerprint) ?? {};
    const hasRun =
      reproduction?.latest.revision === first.revision && reproduction.digest === finding.reproduction?.digest;
    return due.has(finding) && hasRun
      ? withRunLapsed(afterRerun(finding, reproduction.latest, first, blob))
      : undefined;
  });
}

/** An attempt's last ledger, without whatever ended it. */
export function resumed({ beforeSalvage, obstacles, ...ledger }: Ledger, attempt: string): Ledger {
  const isCurrent = ({ round }: { round: number }) => round === ledger.fixes.length;
  const unavailable = ledger.checks.filter(isCurrent).map(({ status }) => status === 'unavailable');
  const mayHaveStopped = unavailable.includes(true) && (ledger.failures.length > 0 || !unavailable.includes(false));
  return {
    ...ledger,
    ...beforeSalvage,
    findings: (beforeSalvage ?? ledger).findings.map(withRunLapsed),
    resumedFrom: attempt,
    unmatched: [],
    failures: [],
    checks: ledger.checks.filter((check) => !(mayHaveStopped && isCurrent(check))),
    decisions: ledger.decisions.filter(({ action }) => action !== 'expire'),
    notes: [...ledger.notes, `Goes on from review ${attempt}, with its findings, decisions and patch.`],
  };
}
