import { randomBytes } from 'node:crypto';
import { type Brief, type Config, Refusal, resumed } from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';
import { spentBudget } from './budgets.ts';
import { iterationAfter } from './iterations.ts';
import { reviewKey } from './keys.ts';
import type { Lineage } from './lineage.ts';

export interface Application {
  project: string;
  subject: string | null;
  priority: number;
  brief: Brief;
}

async function checkRoom(records: Records, config: Config, { project, brief }: Application): Promise<void> {
  const most = config.limits.openReviews;
  if ((await records.reviews.countUnfinished(project)) >= most) {
    throw new Refusal(
      'exhausted',
      `Project "${project}" has ${most} open reviews (limits.openReviews). Decide or cancel some.`,
    );
  }
  const spent = brief.adopts ? null : await spentBudget(records, config, { project, policy: brief.policy });
  if (spent) throw new Refusal('exhausted', `${spent} Wait for it to renew, or ask the operator to raise it.`);
}

/** A retry asks the very same questions, so that it finds the saved replies to them. */
async function briefOf(records: Records, brief: Brief, lineage: Exclude<Lineage, { kind: 'same' }>): Promise<Brief> {
  if (lineage.kind === 'new') {
    const { follows, adopts } = lineage;
    return { ...brief, follows, adopts, iteration: await iterationAfter(records, brief, follows) };
  }
  const { title, description, follows, adopts, iteration } = await records.reviews.brief(lineage.of.id);
  return { ...brief, title, description, follows, adopts, iteration };
}

/** Returns the review that a submission should point at, and creates it if it is new. The project must be locked. */
export async function admit(
  records: Records,
  config: Config,
  application: Application,
  lineage: Lineage,
): Promise<StoredReview> {
  if (lineage.kind === 'same') return lineage.review;
  const brief = await briefOf(records, application.brief, lineage);
  await checkRoom(records, config, { ...application, brief });

  const retryOf = lineage.kind === 'retry' ? lineage.of.id : null;
  const id = `rv-${randomBytes(8).toString('hex')}`;
  const review = await records.reviews.add({ ...application, id, brief, key: reviewKey(brief), retryOf });
  if (lineage.kind === 'retry') {
    const { of, last } = lineage;
    await records.replies.copy(of.id, id);
    const opening = last ? resumed(last, of.id) : (await records.ledgers.find(of.id, 0))?.ledger;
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
