// Where a retry goes on from.

import type { Ledger } from '../review/ledger.ts';

/**
 * Whether an attempt holds something that asking its questions again would not bring back: a decision or a patch.
 * Any other attempt is run again from its start, on its saved replies.
 */
export const hasProgress = ({ decisions, fixes }: Ledger): boolean =>
  fixes.length > 0 || decisions.some(({ action }) => action !== 'expire');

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
