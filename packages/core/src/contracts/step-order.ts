// What may come next in a review, by what the store holds. Anybody at Temporal's port can play a workflow, so the worker
// asks here before it does what one says.

import type { ProtocolName } from '../config/policy.ts';
import { debateRecord } from '../protocols/debate/synthesis.ts';
import type { Decision } from '../review/decision.ts';
import { automaticRounds, grantedRounds } from '../review/fix-rounds.ts';
import { blockingFindings } from '../review/gate.ts';
import type { Ledger } from '../review/ledger.ts';
import type { ReviewSpec } from '../review/spec.ts';

interface Order {
  /** From the frozen target to the first verdict. A debate goes through these once for each iteration. */
  first: readonly string[];
  /** From a fix and its checks, or from where a retry goes on, to the next verdict. Absent if nothing is ever fixed. */
  afterFix?: readonly string[];
}

/** The steps of each workflow, which may pass over one only if it has nothing to ask. */
const orders: Record<ProtocolName, Order> = {
  consensus: { first: ['review', 'match', 'rejudge', 'verify'], afterFix: ['rejudge', 'match', 'verify'] },
  gates: { first: ['gate-review', 'rejudge'], afterFix: ['rejudge'] },
  debate: { first: ['debate-review', 'rejudge', 'cross-review', 'synthesis'], afterFix: ['rejudge'] },
  lenses: { first: ['lens', 'rejudge', 'lens-verify', 'judge'] },
  panel: { first: ['panel-review', 'juror', 'rejudge'] },
};

/** How a review came to one version of its ledger. */
export interface Progress {
  id: string;
  spec: ReviewSpec;
  ledger: Ledger;
  version: number;
  /** The steps that were opened on earlier versions, oldest first. */
  steps: readonly { step: string; version: number }[];
  /** How many times the review has waited. */
  waits: number;
}

/** Either why a move is out of turn, or the steps that it passes over, which must then have nothing to ask. */
export type Turn = { objection: string } | { skips: readonly string[] };

/** The decisions that ended this review's own waits, as far as the ledger has taken them in. */
export const ownDecisions = (id: string, ledger: Ledger): Decision[] =>
  ledger.decisions.filter(({ review }) => review === id);

/** Replies are saved by round, so a workflow that could choose it could have a question answered anew. */
export function roundOf(step: string, ledger: Ledger): number {
  if (step === 'debate-review') return debateRecord(ledger).iteration + 1;
  if (step === 'cross-review' || step === 'synthesis') return debateRecord(ledger).iteration;
  return ledger.fixes.length + Number(step === 'fix');
}

const lastFix = ({ steps }: Progress) => steps.findLast(({ step }) => step === 'fix');

/** The first version that holds the revision now being judged. */
const revisionVersion = (progress: Progress) => (lastFix(progress)?.version ?? -1) + 1;

function stepsLeft(progress: Progress): readonly string[] {
  const { first, afterFix = [] } = orders[progress.spec.protocol];
  return progress.steps.reduce(
    (left, { step }) => {
      if (step === 'fix') return afterFix;
      return step === 'debate-review' ? first.slice(1) : left.slice(left.indexOf(step) + 1);
    },
    progress.ledger.resumedFrom ? afterFix : first,
  );
}

/** Whether the revision now being judged has had its checks, or there are none to run. */
export function isChecked(progress: Progress): boolean {
  const { spec, ledger, version } = progress;
  if (spec.target.type === 'text') return true;
  if (spec.policy.checks.length > 0) return ledger.checks.some(({ round }) => round === ledger.fixes.length);
  // A test command alone leaves no result, but only its run can have made the version after a fix.
  return spec.policy.testCommand === null || ledger.fixes.length === 0 || version > revisionVersion(progress);
}

/** Whether the protocol is at work: before the first wait, and after each granted round. */
export function isAtWork({ id, ledger, waits }: Progress): boolean {
  const decided = ownDecisions(id, ledger);
  return decided.length === waits && (waits === 0 || decided.at(-1)?.action === 'fix');
}

/** A granted round follows a verdict, for which every step was done. */
const stepsBeforeFix = (progress: Progress) => (progress.ledger.granted.length > 0 ? [] : stepsLeft(progress));

function checksTurn(progress: Progress): Turn {
  if (!orders[progress.spec.protocol].afterFix) return { objection: 'this protocol runs none' };
  // Otherwise they are the baseline, which comes just before the first fix.
  return { skips: progress.version === revisionVersion(progress) ? [] : stepsBeforeFix(progress) };
}

function fixTurn(progress: Progress): Turn {
  const { spec, ledger } = progress;
  const authorised = ledger.fixes.length < automaticRounds(spec) + grantedRounds(ledger);
  if (!orders[spec.protocol].afterFix || !authorised) return { objection: 'no round is authorised' };
  return { skips: stepsBeforeFix(progress) };
}

function mayIterate(progress: Progress): boolean {
  const { spec, ledger } = progress;
  const hasIterationLeft = debateRecord(ledger).iteration < (spec.options.iterations ?? 0);
  return hasIterationLeft && !lastFix(progress) && !ledger.resumedFrom && blockingFindings(ledger, spec).length > 0;
}

/** A move is a step, `checks` or `verdict`. */
export function turnOf(move: string, progress: Progress): Turn {
  const { spec, ledger } = progress;
  if (!isAtWork(progress)) return { objection: "it is a person's turn" };
  if (move === 'checks') return checksTurn(progress);
  const needsChecks = move === 'fix' || ledger.fixes.length > 0 || spec.protocol === 'gates';
  if (needsChecks && !isChecked(progress)) return { objection: 'the checks have not run' };
  if (move === 'fix') return fixTurn(progress);

  const left = stepsLeft(progress);
  if (left.includes(move)) return { skips: left.slice(0, left.indexOf(move)) };
  if (move === 'verdict' || (move === 'debate-review' && mayIterate(progress))) return { skips: left };
  return { objection: 'the protocol has no such step left' };
}
