import { type Brief, protocols } from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';
import { reviewKey, revisionKey, sameSetup } from './keys.ts';

/** How a submission relates to the reviews before it. */
export type Lineage =
  | { kind: 'same'; review: StoredReview }
  | { kind: 'retry'; of: StoredReview }
  | ({ kind: 'new' } & Pick<Brief, 'follows' | 'adopts'>);

export interface Relatives {
  /** What `since` names, and the subject's latest reviews, newest first. */
  predecessors: StoredReview[];
  /** Every review that the subject has ever pointed at. */
  ofSubject: ReadonlySet<string>;
  /** In a merge queue, the same patch on a new base keeps its gate and decisions. */
  keepsDecisions: boolean;
  /** A person asked for another attempt, which even an expired review then gets. */
  retrying: boolean;
}

const isClean = (review: StoredReview) => review.gate === 'pass' && review.blocking === 0 && !review.overridden;

function following(reviews: readonly (StoredReview | undefined)[]): Lineage {
  const newestFirst = reviews.filter((review) => review !== undefined).sort((a, b) => b.seq - a.seq);
  return { kind: 'new', follows: [...new Set(newestFirst.map(({ id }) => id))], adopts: null };
}

/**
 * A retry starts again from the opening ledger, and finds the earlier attempt's findings only through its replies. So it
 * must be sure to ask the same questions, and have nothing else to take over. Otherwise a follow-up carries the findings.
 */
async function canResume(
  records: Records,
  attempt: StoredReview,
  brief: Brief,
  others: StoredReview[],
): Promise<boolean> {
  const earlier = await records.reviews.brief(attempt.id);
  const sizes = ({ limits, seats }: Brief) =>
    [limits.chunkBytes, ...seats.map(({ model }) => model.contextTokens)].join();
  if (sizes(earlier) !== sizes(brief)) return false;
  if (!others.every(({ id }) => id === attempt.id || earlier.follows.includes(id))) return false;
  if (await records.replies.existFor(attempt.id)) return true;
  return !(await records.ledgers.find(attempt.id))?.ledger.findings.length;
}

/** A fresh review shares and reuses nothing. It still takes over the findings where nobody may waive one. */
export async function freshLineage(
  { reviews }: Records,
  project: string,
  { protocol, target }: Brief,
  predecessors: readonly StoredReview[],
): Promise<Lineage> {
  if (!protocols[protocol].unwaivable) return { kind: 'new', follows: [], adopts: null };
  const samePatch = await reviews.sharing(project, 'patchDigest', target.patchDigest);
  const sibling = samePatch.find((review) => review.protocol === protocol && review.target.digest === target.digest);
  return following([...predecessors, sibling]);
}

/** Decides whether a submission shares, retries, adopts or follows an earlier review. */
export async function traceLineage(
  records: Records,
  project: string,
  brief: Brief,
  relatives: Relatives,
): Promise<Lineage> {
  const { reviews } = records;
  const predecessors = relatives.predecessors.filter(({ protocol }) => protocol === brief.protocol);

  // Otherwise a subject could shed its findings, by having the next push reviewed under no subject first.
  const accountsForSubject = async (review: StoredReview) => {
    const owed = predecessors.filter((earlier) => earlier.id !== review.id && !isClean(earlier));
    if (owed.length === 0 || relatives.ofSubject.has(review.id)) return true;
    const { follows } = await reviews.brief(review.id);
    return owed.every(({ id }) => follows.includes(id));
  };

  const [twin] = await reviews.sharing(project, 'key', reviewKey(brief));
  const unfinished =
    twin && (twin.gate === 'incomplete' || twin.advisoryGate === 'incomplete' || (twin.expired && relatives.retrying));
  if (twin && !unfinished && (await accountsForSubject(twin))) return { kind: 'same', review: twin };

  const [fixer] = await reviews.sharing(project, 'fixedKey', revisionKey(brief, brief.target.head));
  // A later review of what was fixed may have found more than the patch mends.
  const outdated = predecessors.some(
    (later) => later.seq > (fixer?.seq ?? 0) && later.target.digest === fixer?.target.digest && later.blocking > 0,
  );
  if (fixer && !outdated && (!twin || unfinished) && (await accountsForSubject(fixer))) {
    return { kind: 'new', follows: [], adopts: { review: fixer.id, as: 'fixed-revision' } };
  }

  const samePatch = await reviews.sharing(project, 'patchDigest', brief.target.patchDigest);
  // A change can enter the queue many times, and each time it is the pull request's own review that holds the decisions.
  const own = relatives.keepsDecisions ? samePatch.find(({ id }) => id === predecessors[0]?.id) : undefined;
  // Outside a merge queue, the same patch on another base is other content, and may even be another repository's.
  const sibling =
    own ??
    samePatch.find(
      ({ protocol, target }) =>
        protocol === brief.protocol && (relatives.keepsDecisions || target.digest === brief.target.digest),
    );
  if (twin && unfinished && (await canResume(records, twin, brief, [...predecessors, sibling ?? twin]))) {
    return { kind: 'retry', of: twin };
  }
  if (relatives.keepsDecisions && sibling?.gate === 'pass' && !sibling.overridden && !sibling.advisoryGate) {
    const unchanged = sameSetup(await reviews.brief(sibling.id), brief) && (await accountsForSubject(sibling));
    if (unchanged) return { kind: 'new', follows: [], adopts: { review: sibling.id, as: 'same-patch' } };
  }

  return following([...predecessors, twin, sibling]);
}
