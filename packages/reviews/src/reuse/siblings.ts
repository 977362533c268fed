import type { DecisionContext, ReviewSpec } from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';

/** The reviews of the same edits on any base and under any setup, newest first. */
export async function reviewsOfPatch({ reviews }: Records, project: string, spec: ReviewSpec): Promise<StoredReview[]> {
  const samePatch = await reviews.sharing(project, 'patchDigest', spec.target.patchDigest);
  return samePatch.filter(({ protocol }) => protocol === spec.protocol);
}

/** Those of them that are on the same base too. */
export async function reviewsOfContent(records: Records, project: string, spec: ReviewSpec): Promise<StoredReview[]> {
  return (await reviewsOfPatch(records, project, spec)).filter(({ target }) => target.digest === spec.target.digest);
}

/** The latest review of an ended review's content, if that is another. */
export async function successorOf(
  records: Records,
  review: StoredReview,
  spec: ReviewSpec,
): Promise<DecisionContext['successor']> {
  const later = (await reviewsOfContent(records, review.project, spec)).filter(({ seq }) => seq > review.seq);
  const [latest] = later;
  if (!latest) return undefined;
  if (await records.decisions.find(review.id, 'retry')) return { id: latest.id, isRetry: true };

  // A rerun of one subject's job leaves behind any other subject that shared the review, which may still retry it.
  const rerun = later.find(({ retryOf }) => retryOf === review.id);
  const subjectsOf = async (id: string) => (await records.submissions.ofReview(id)).map(({ subject }) => subject);
  const [own, taken] = [await subjectsOf(review.id), rerun ? await subjectsOf(rerun.id) : []];
  return { id: latest.id, isRetry: own.every((subject) => taken.includes(subject)) };
}
