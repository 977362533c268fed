import type { PullRequestTarget } from '@tribunal/core';
import type { PullRequest } from '@tribunal/forges';
import type { Records, StoredSubmission } from '@tribunal/store';
import { objectionsTo } from '../reuse/objections.ts';
import { isChangeOf } from './linking.ts';

/** The submission that covers a pull request's current change. `history` is its subject's, newest first. */
function currentSubmission(history: readonly StoredSubmission[], { server }: PullRequestTarget, found: PullRequest) {
  return history.find(({ link, superseded }) => {
    if (!link?.official || link.proposal.server !== server) return false;
    return found.open ? !superseded && isChangeOf(found, link) : link.whole && link.head === found.head;
  });
}

/** That submission's review, unless it is a pass that a later review has overturned. */
export async function currentReview(
  records: Records,
  history: readonly StoredSubmission[],
  target: PullRequestTarget,
  found: PullRequest,
) {
  const submission = currentSubmission(history, target, found);
  const review = submission && (await records.reviews.get(submission.reviewId));
  const overturned = review?.gate === 'pass' && found.open && (await objectionsTo(records, review)).length > 0;
  return overturned ? undefined : review;
}
