import { identityAt, type PullRequestTarget, type ReviewSpec } from '@tribunal/core';
import type { PullRequest } from '@tribunal/forges';
import type { Records, StoredReview, StoredSubmission } from '@tribunal/store';
import { holdsSelfApproval } from '../reuse/acceptances.ts';
import { objectionsTo } from '../reuse/objections.ts';
import { barredFrom } from '../submit/authors.ts';
import { isChangeOf } from './linking.ts';

/** The submission that covers a pull request's current change. `history` is its subject's, newest first. */
function currentSubmission(history: readonly StoredSubmission[], { server }: PullRequestTarget, found: PullRequest) {
  return history.find(({ link, superseded }) => {
    if (!link?.official || link.proposal.server !== server) return false;
    return found.open ? !superseded && isChangeOf(found, link) : link.whole && link.head === found.head;
  });
}

/** Who opened the pull request, or pushed this change to it, may have become known only after they accepted it. */
async function specAsKnownNow(
  records: Records,
  review: StoredReview,
  { link, ...submission }: StoredSubmission,
  { author }: PullRequest,
): Promise<ReviewSpec> {
  const spec = await records.reviews.spec(review.id);
  const known = link && { ...link, author: author.login, authorIdentity: identityAt(link.proposal.server, author.id) };
  return { ...spec, barred: await barredFrom(records, review.project, spec, { ...submission, link: known }) };
}

/** That submission's review, unless it is a pass that a later review has overturned, or that its own author gave. */
export async function currentReview(
  records: Records,
  history: readonly StoredSubmission[],
  target: PullRequestTarget,
  found: PullRequest,
) {
  const submission = currentSubmission(history, target, found);
  if (!submission) return undefined;
  const review = await records.reviews.get(submission.reviewId);
  if (review.gate !== 'pass' || !found.open) return review;
  const spec = await specAsKnownNow(records, review, submission, found);
  const overturned = (await objectionsTo(records, review, spec)).length > 0;
  return overturned || (await holdsSelfApproval(records, review, spec)) ? undefined : review;
}
