import type { Brief } from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';

/** The reviews of the same edits on any base and under any setup, newest first. */
export async function reviewsOfPatch({ reviews }: Records, project: string, brief: Brief): Promise<StoredReview[]> {
  const samePatch = await reviews.sharing(project, 'patchDigest', brief.target.patchDigest);
  return samePatch.filter(({ protocol }) => protocol === brief.protocol);
}

/** Those of them that are on the same base too. */
export async function reviewsOfContent(records: Records, project: string, brief: Brief): Promise<StoredReview[]> {
  return (await reviewsOfPatch(records, project, brief)).filter(({ target }) => target.digest === brief.target.digest);
}
