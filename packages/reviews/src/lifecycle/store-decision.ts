import type { Decision } from '@tribunal/core';
import { now, type Records, type StoredReview } from '@tribunal/store';

type Ruled = Pick<Decision, 'action' | 'reason' | 'findings' | 'by' | 'byIdentity'>;

/** Lets a decision compete for its row, in a transaction that has locked the review. Returns whether it won. */
export async function storeDecision(records: Records, review: StoredReview, ruled: Ruled): Promise<boolean> {
  const { action, reason, findings, by, byIdentity } = ruled;
  const slot = action === 'retry' || action === 'override' ? action : review.wait;
  const decision = {
    action,
    reason,
    findings,
    by,
    byIdentity,
    at: now(),
    review: review.id,
    digest: review.target.digest,
  };
  if (!(await records.decisions.claim(review, slot, decision))) return false;

  const deed = [action, ...findings].join(' ');
  await records.events.add(review, { key: `decision-${slot}`, type: 'decision', message: `${by}: ${deed}. ${reason}` });
  await records.audit.add({
    by,
    byIdentity,
    action,
    project: review.project,
    about: review.id,
    detail: [...findings, reason].join(' '),
  });
  if (slot === review.wait) {
    await records.reviews.update(review, {
      status: 'running',
      stage: 'decision',
      gate: null,
      waitingOn: null,
      reason: null,
    });
  }
  return true;
}
