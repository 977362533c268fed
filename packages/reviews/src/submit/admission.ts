import { randomBytes } from 'node:crypto';
import { type Config, type Ledger, Refusal, type ReviewSpec, resumed, startedOver } from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';
import { spentBudget } from '../lifecycle/budgets.ts';
import { iterationAfter } from '../reuse/iterations.ts';
import { reviewKey } from '../reuse/keys.ts';
import type { Lineage } from '../reuse/lineage.ts';

export interface ReviewToAdmit {
  project: string;
  subject: string | null;
  priority: number;
  spec: ReviewSpec;
}

async function checkRoom(records: Records, config: Config, { project, spec }: ReviewToAdmit): Promise<void> {
  const most = config.limits.openReviews;
  if ((await records.reviews.countUnfinished(project)) >= most) {
    throw new Refusal(
      'exhausted',
      `Project "${project}" has ${most} open reviews (limits.openReviews). Decide or cancel some.`,
    );
  }
  const spent = spec.adopts ? null : await spentBudget(records, config, { project, policy: spec.policy });
  if (spent) throw new Refusal('exhausted', `${spent.message} Wait for it to renew, or ask the operator to raise it.`);
}

/** A retry asks the very same questions, so that it finds the saved replies to them. */
async function specOf(
  records: Records,
  spec: ReviewSpec,
  lineage: Exclude<Lineage, { kind: 'same' }>,
): Promise<ReviewSpec> {
  if (lineage.kind === 'new') {
    const { follows, adopts } = lineage;
    return {
      ...spec,
      follows,
      adopts,
      firstAttempt: undefined,
      iteration: await iterationAfter(records, spec, follows),
    };
  }
  const earlier = await records.reviews.spec(lineage.of.id);
  const { title, description, commitMessages, follows, adopts, iteration, firstAttempt = lineage.of.id } = earlier;
  return { ...spec, title, description, commitMessages, follows, adopts, iteration, firstAttempt };
}

/** Undefined if the attempt never began. */
async function firstLedgerAgain({ ledgers }: Records, attempt: string): Promise<Ledger | undefined> {
  const [first, last] = [await ledgers.find(attempt, 0), await ledgers.find(attempt)];
  return first && last && startedOver(first.ledger, last.ledger);
}

/** Returns the review that a submission should point at, and creates it if it is new. The project must be locked. */
export async function admit(
  records: Records,
  config: Config,
  wanted: ReviewToAdmit,
  lineage: Lineage,
): Promise<StoredReview> {
  if (lineage.kind === 'same') return lineage.review;
  const spec = await specOf(records, wanted.spec, lineage);
  await checkRoom(records, config, { ...wanted, spec });

  const retryOf = lineage.kind === 'retry' ? lineage.of.id : null;
  const id = `rv-${randomBytes(8).toString('hex')}`;
  const review = await records.reviews.add({ ...wanted, id, spec, key: reviewKey(spec), retryOf });
  if (lineage.kind === 'retry') {
    const { of, last } = lineage;
    await records.replies.copy(of.id, id);
    await records.fallbacks.copy(of.id, id);
    const opening = last ? resumed(last, of.id) : await firstLedgerAgain(records, of.id);
    if (opening) await records.ledgers.add(review, 0, opening);
  }
  await records.events.add(review, {
    key: 'submitted',
    type: 'submitted',
    message: retryOf ? `Retries ${retryOf}.` : 'Queued.',
  });
  await records.outbox.add(review, { kind: 'start' });
  return review;
}
