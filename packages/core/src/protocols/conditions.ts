// When the steps that several protocols share have something to do.

import { challengesThat } from '../findings/challenges.ts';
import type { Finding } from '../findings/finding.ts';
import { toConfirm, toRunAgain, untriedScript } from '../reproductions/trials.ts';
import { automaticRounds, grantedFindings, isFixUnchecked } from '../review/fix-rounds.ts';
import type { Ledger } from '../review/ledger.ts';
import type { ReviewSpec } from '../review/spec.ts';

/** Whether a step has something to do. It must be false of the ledger that the step then makes. */
export type Condition = (ledger: Ledger, spec: ReviewSpec) => boolean;

export const hasUnreadFiles = ({ coverage, takenBack }: Ledger): boolean =>
  takenBack?.read === false || coverage.some(({ state }) => state === 'pending');

/** Seats have reported something that is not yet a finding. */
export const hasObservations = (ledger: Ledger): boolean => !hasUnreadFiles(ledger) && ledger.observations.length > 0;

/** Whether some checks are configured, and have no result for the ledger's revision. */
export const lacksCheckResults: Condition = ({ checks, fixes }, { policy, target }) =>
  target.type !== 'text' && policy.checks.length > 0 && !checks.some(({ round }) => round === fixes.length);

/** The latest fix has yet to be run, through the checks or the test command. */
export const hasUncheckedFix: Condition = (ledger, spec) =>
  ledger.fixes.length > 0 &&
  (lacksCheckResults(ledger, spec) ||
    (spec.policy.testCommand !== null && spec.target.type !== 'text' && isFixUnchecked(ledger)));

const hasScriptsToRun: Condition = (ledger, { policy }) =>
  toRunAgain(ledger).length > 0 || ledger.findings.some((finding) => untriedScript(finding, policy));

/**
 * The conditions of `reproduce` and `confirm`, for a protocol whose seats may write reproductions. Earlier ones run again
 * before anybody reads, since their results tell a repeated report from a new defect on the same lines.
 */
export const reproductionConditions: Record<'reproduce' | 'confirm', Condition> = {
  reproduce: (ledger, spec) =>
    !hasUncheckedFix(ledger, spec) &&
    (toRunAgain(ledger).length > 0 ||
      (hasScriptsToRun(ledger, spec) && !hasUnreadFiles(ledger) && !hasObservations(ledger))),
  confirm: (ledger) => toConfirm(ledger).length > 0,
};

/** An earlier review left findings open, or a fix has addressed some. Judges see them after all else is in. */
export const hasFindingsToRejudge: Condition = (ledger, spec) =>
  ledger.findings.some(({ awaitsJudgment }) => awaitsJudgment) &&
  !hasUnreadFiles(ledger) &&
  !hasObservations(ledger) &&
  !hasUncheckedFix(ledger, spec) &&
  toRunAgain(ledger).length === 0;

/** Everything is read, every observation is a finding, and no finding awaits a run or a judge. */
export const isWeighed: Condition = (ledger, spec) =>
  !hasUnreadFiles(ledger) &&
  ledger.observations.length === 0 &&
  !hasUncheckedFix(ledger, spec) &&
  !hasScriptsToRun(ledger, spec) &&
  toConfirm(ledger).length === 0 &&
  !ledger.findings.some(({ awaitsJudgment }) => awaitsJudgment);

/** The conditions of the steps that hear a challenge, once the protocol `isReady`. */
export const challengeConditions = (isReady: Condition): Record<'challenge' | 'second-opinion', Condition> => ({
  challenge: (ledger, spec) => challengesThat(ledger, 'awaits verifier').length > 0 && isReady(ledger, spec),
  'second-opinion': (ledger, spec) => challengesThat(ledger, 'awaits reviewers').length > 0 && isReady(ledger, spec),
});

/**
 * The conditions of `fix` and `checks`, for a protocol that may fix `fixable` unasked once it `isReady`. Unasked rounds
 * end with the first decision. The checks also run before the first fix, so that no fixer is paid when they cannot.
 */
export function fixConditions(fixable: (ledger: Ledger, spec: ReviewSpec) => Finding[], isReady: Condition) {
  const mayFixUnasked: Condition = (ledger, spec) =>
    ledger.decisions.length === 0 &&
    ledger.adoptedFrom === undefined &&
    ledger.fixes.length < automaticRounds(spec) &&
    fixable(ledger, spec).length > 0;
  const fix: Condition = (ledger, spec) =>
    isReady(ledger, spec) && (grantedFindings(ledger).length > 0 || mayFixUnasked(ledger, spec));
  const checks: Condition = (ledger, spec) =>
    hasUncheckedFix(ledger, spec) || (lacksCheckResults(ledger, spec) && fix(ledger, spec));
  return { fix, checks };
}
