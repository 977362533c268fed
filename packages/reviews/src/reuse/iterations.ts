import { protocols, Refusal, type ReviewSpec } from '@tribunal/core';
import type { Records } from '@tribunal/store';

/** A review's place in its chain. A pass ends it. A review with no verdict, or of another section, does not lengthen it. */
export async function iterationAfter(
  records: Records,
  { protocol, options }: ReviewSpec,
  follows: readonly string[],
): Promise<number | undefined> {
  const { maxIterations } = protocols[protocol];
  if (maxIterations === undefined) return undefined;
  let next = 1;
  for (const id of follows) {
    const [review, earlier] = await Promise.all([records.reviews.get(id), records.reviews.spec(id)]);
    if (review.gate === 'pass') continue;
    const repeats = review.wait > 0 && earlier.options.section === options.section;
    next = Math.max(next, (earlier.iteration ?? 1) + Number(repeats));
    if (next > maxIterations) {
      const remedy = 'An approver can approve it while it waits, or start again with --fresh.';
      throw new Refusal(
        'invalid',
        `Review ${id} was the last of ${maxIterations} linked iterations. ${remedy}`,
        'since',
      );
    }
  }
  return next;
}
