// Holds workflows to what the store says, since anybody at Temporal's port can start one or answer in its place.
import { ApplicationFailure, Context } from '@temporalio/activity';
import { StepRunner } from '@tribunal/agents';
import { type LedgerRef, type Progress, Refusal, roundOf, turnOf } from '@tribunal/core';
import type { LedgerVersion, Service } from '@tribunal/reviews';
import type { StoredReview } from '@tribunal/store';

export interface Position extends Progress {
  review: StoredReview;
  /** The step that was opened on this very version, if any. */
  opened: string | null;
  /** Whether a later version is stored, as it is when Temporal runs an activity again. */
  superseded: boolean;
}

export async function positionOf(
  { store }: Service,
  { owner: { id }, version, context }: LedgerVersion,
): Promise<Position> {
  const [review, versions] = await Promise.all([store.reviews.get(id), store.ledgers.steps(id)]);
  return {
    id,
    review,
    version,
    spec: context.spec,
    ledger: context.ledger,
    waits: review.wait,
    steps: versions.flatMap(({ step, ...at }) => (step && at.version < version ? { step, ...at } : [])),
    opened: versions.find((at) => at.version === version)?.step ?? null,
    superseded: versions.some((at) => at.version > version),
  };
}

export const outOfTurn = (move: string, why: string): Refusal =>
  new Refusal('conflict', `The workflow asked for "${move}" out of turn: ${why}.`);

/** Refuses a move unless it is the next that the protocol allows on the newest version. */
export async function requireTurn(move: string, position: Position, { context }: LedgerVersion): Promise<void> {
  if (position.opened) throw outOfTurn(move, `"${position.opened}" is open`);
  const turn = turnOf(move, position);
  if ('objection' in turn) throw outOfTurn(move, turn.objection);
  for (const step of turn.skips) {
    const { parts } = await StepRunner.plan(context, step, roundOf(step, context.ledger));
    if (parts.length > 0) throw outOfTurn(move, `"${step}" comes first`);
  }
}

/** Lets a workflow work only on the review whose id it bears. Each activity's first argument names the review. */
export function forOwnReview<Activities extends object>(activities: Activities): Activities {
  const guard =
    (activity: (...args: unknown[]) => Promise<unknown>) =>
    async (about: string | LedgerRef | null, ...rest: unknown[]) => {
      const id = typeof about === 'string' ? about : about?.id;
      if (id && id === Context.current().info.workflowExecution?.workflowId) return activity(about, ...rest);
      throw ApplicationFailure.nonRetryable('A workflow can work only on the review whose id it bears.');
    };
  return Object.fromEntries(Object.entries(activities).map(([name, one]) => [name, guard(one)])) as Activities;
}
