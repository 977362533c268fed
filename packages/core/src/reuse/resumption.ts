// Where a retry goes on from.

import type { Ledger } from '../review/ledger.ts';

/** Reproductions decide which findings the judges are asked about, and may come out otherwise when they run again. */
const wasJudgedAfterRuns = ({ findings, answers = [] }: Ledger) =>
  findings.some(({ reproduction }) => reproduction) &&
  answers.some(({ step }) => step === 'rejudge') &&
  !findings.some(({ awaitsJudgment }) => awaitsJudgment);

/**
 * Whether an attempt holds something that starting over may not bring back: a decision, a patch, or what judges said.
 * Any other attempt is run again from its start, on its saved replies.
 */
export const hasProgress = (ledger: Ledger): boolean =>
  ledger.fixes.length > 0 || ledger.decisions.some(({ action }) => action !== 'expire') || wasJudgedAfterRuns(ledger);

/** An attempt's last ledger, without whatever ended it. */
export function resumed({ beforeSalvage, obstacles, ...ledger }: Ledger, attempt: string): Ledger {
  const isCurrent = ({ round }: { round: number }) => round === ledger.fixes.length;
  const mayHaveStopped =
    ledger.failures.length > 0 && ledger.checks.some((check) => isCurrent(check) && check.status === 'unavailable');
  return {
    ...ledger,
    ...beforeSalvage,
    resumedFrom: attempt,
    unmatched: [],
    failures: [],
    checks: ledger.checks.filter((check) => !(mayHaveStopped && isCurrent(check))),
    decisions: ledger.decisions.filter(({ action }) => action !== 'expire'),
    notes: [...ledger.notes, `Goes on from review ${attempt}, with its findings, decisions and patch.`],
  };
}
