import { type Config, isOver, isWorking, type ReviewState, ReviewSummary, settingsFor } from '@tribunal/core';
import { now, type Records, type StoredReview, type StoredSubmission } from '@tribunal/store';

const hasAudience = ({ callback, link }: StoredSubmission): boolean => callback !== null || link !== undefined;

async function announce(records: Records, review: StoredReview, event: string, submission?: number): Promise<void> {
  const announcement = { event, review: ReviewSummary.parse(review), ...(submission !== undefined && { submission }) };
  await records.outbox.add(review, { kind: 'announce', announcement });
}

/** Has a new submission told how its review stands. A forge hears of a start too; a callback only of a wait or an end. */
export async function announceToSubmission(
  records: Records,
  review: StoredReview,
  submission: StoredSubmission,
): Promise<void> {
  if (isWorking(review) ? submission.link : hasAudience(submission))
    await announce(records, review, `submission-${submission.id}`, submission.id);
}

/** Tells the reviews that wait for a locked one that it has stopped working. */
export async function wakeFollowers(records: Records, review: StoredReview): Promise<void> {
  for (const follower of await records.followers.take(review.id)) {
    await records.outbox.add(review, { kind: 'wake', follower });
  }
}

/**
 * Brings a locked review to a wait or an end, and has everyone who listens told. `event` names this change of state.
 * Any such change ends a wait for an automatic retry.
 */
export async function waitOrEnd(
  records: Records,
  config: Config,
  locked: StoredReview,
  event: string,
  change: Pick<ReviewState, 'status' | 'gate'> & { reason: string } & Partial<ReviewState>,
): Promise<StoredReview> {
  const ending = isOver(change) ? { waitingOn: null, deadline: null, endedAt: locked.endedAt ?? now() } : {};
  const review = await records.reviews.update(locked, { stage: null, autoRetry: null, ...change, ...ending });
  await records.events.add(review, { key: event, type: isOver(review) ? 'ended' : 'waiting', message: change.reason });
  await wakeFollowers(records, review);
  const pagesApprover =
    review.waitingOn === 'approver' && settingsFor(config, review.project).slackUrlEnv !== undefined;
  if (pagesApprover || (await records.submissions.ofReview(review.id)).some(hasAudience))
    await announce(records, review, event);
  return review;
}

/** The store is the record: a review is cancelled from this moment, whenever its workflow gets to hear of it. */
export async function cancel(
  records: Records,
  config: Config,
  locked: StoredReview,
  reason: string,
  supersededBy: string | null,
) {
  await records.outbox.add(locked, { kind: 'cancel' });
  return waitOrEnd(records, config, locked, 'cancelled', {
    status: 'cancelled',
    gate: 'incomplete',
    reason,
    supersededBy,
  });
}
