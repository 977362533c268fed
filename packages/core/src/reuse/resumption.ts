// Where a retry goes on from.

import type { Resumption } from '../contracts/activities.ts';
import { protocols } from '../protocols/index.ts';
import type { Ledger } from '../review/ledger.ts';
import type { ReviewSpec } from '../review/spec.ts';

/**
 * Whether an attempt holds something that asking its questions again would not bring back: a decision or a patch.
 * Any other attempt is run again from its start, on its saved replies.
 */
export const hasProgress = ({ decisions, fixes }: Ledger): boolean =>
  fixes.length > 0 || decisions.some(({ action }) => action !== 'expire');

/** An attempt's last ledger, without whatever ended it. */
export function resumed({ beforeSalvage, ...ledger }: Ledger, attempt: string): Ledger {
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

/** Whether the verdict rests on checks that have yet to run on the ledger's revision. */
export const awaitsChecks = ({ checks, fixes }: Ledger, { protocol }: ReviewSpec): boolean =>
  (fixes.length > 0 || protocols[protocol].weighChecks !== undefined) &&
  !checks.some(({ round }) => round === fixes.length);

export const resumptionOf = (ledger: Ledger, spec: ReviewSpec): Resumption => ({
  roundsSpent: ledger.fixes.length,
  hasBaseline: ledger.fixes.length + ledger.checks.length > 0,
  unchecked: awaitsChecks(ledger, spec),
  granted: ledger.granted.length > 0,
});
