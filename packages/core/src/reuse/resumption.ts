// Where a retry goes on from.

import { couldNotRun, withRunLapsed } from '../reproductions/trials.ts';
import type { Ledger } from '../review/ledger.ts';

/**
 * Whether an attempt holds something that asking its questions again would not bring back: a decision or a patch.
 * Any other attempt is run again from its start, on its saved replies.
 */
export const hasProgress = ({ decisions, fixes }: Ledger): boolean =>
  fixes.length > 0 || decisions.some(({ action }) => action !== 'expire');

/** Whether its judges were asked while a reproduction could not run. Once it can, they get other questions, or none. */
export const wasJudgedWithoutRun = ({ findings, answers = [] }: Ledger): boolean =>
  findings.some(couldNotRun) && answers.some(({ step }) => step === 'rejudge');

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
