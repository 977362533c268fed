import { type Brief, protocols } from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';
import { reviewKey, revisionKey, sameSetup } from './keys.ts';
import { objectionsTo } from './objections.ts';
import { reviewsOfContent, reviewsOfPatch } from './siblings.ts';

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
  inMergeQueue?: boolean | undefined;
  /** A person asked for another attempt, which even an expired review then gets. */
  retrying?: boolean;
  /** Nothing is shared or reused. Findings are still taken over where nobody may waive one. */
  fresh?: boolean;
}

const isClean = (review: StoredReview) => review.gate === 'pass' && review.blocking === 0 && !review.overridden;
const isIncomplete = ({ gate, advisoryGate }: StoredReview) => gate === 'incomplete' || advisoryGate === 'incomplete';
const wasAccepted = (review: StoredReview) => review.gate === 'pass' && !review.overridden && !review.advisoryGate;

function adopting({ id }: StoredReview, as: NonNullable<Brief['adopts']>['as']): Lineage {
  return { kind: 'new', follows: [], adopts: { review: id, as } };
}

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

/**
 * Whether a review has taken over what its predecessors left open. Otherwise a subject could shed its findings, by
 * having the next push reviewed under no subject first.
 */
async function accountsFor({ reviews }: Records, review: StoredReview, relatives: Relatives): Promise<boolean> {
  const owed = relatives.predecessors.filter((earlier) => earlier.id !== review.id && !isClean(earlier));
  if (owed.length === 0 || relatives.ofSubject.has(review.id)) return true;
  const { follows } = await reviews.brief(review.id);
  return owed.every(({ id }) => follows.includes(id));
}

/** The reviews of the same edits under any setup, the one to go on from first. */
async function siblingsOf(records: Records, project: string, brief: Brief, relatives: Relatives) {
  // Outside a merge queue, the same patch on another base is other content, and may even be another repository's.
  if (!relatives.inMergeQueue) return reviewsOfContent(records, project, brief);
  // A change can enter the queue many times, and each time it is the pull request's own review that holds the decisions.
  const isOwn = ({ id }: StoredReview) => Number(id === relatives.predecessors[0]?.id);
  return (await reviewsOfPatch(records, project, brief)).toSorted((a, b) => isOwn(b) - isOwn(a));
}

/** Decides whether a submission shares, retries, adopts or follows an earlier review. */
export async function traceLineage(
  records: Records,
  project: string,
  brief: Brief,
  given: Relatives,
): Promise<Lineage> {
  const predecessors = given.predecessors.filter(({ protocol }) => protocol === brief.protocol);
  const relatives = { ...given, predecessors };
  const siblings = await siblingsOf(records, project, brief, relatives);
  const [sibling] = siblings;
  if (relatives.fresh) return following(protocols[brief.protocol].unwaivable ? [...predecessors, sibling] : []);

  const objections: StoredReview[] = [];
  async function stands(review: StoredReview, passes = true): Promise<boolean> {
    if (passes) objections.push(...(await objectionsTo(records, review, siblings)));
    return objections.length === 0 && accountsFor(records, review, relatives);
  }

  const [twin] = await records.reviews.sharing(project, 'key', reviewKey(brief));
  const twinIsWhole = twin && !isIncomplete(twin) && !(twin.expired && relatives.retrying);
  if (twinIsWhole && (await stands(twin, twin.gate === 'pass'))) return { kind: 'same', review: twin };

  // The review whose fixes made exactly this revision.
  const [fixed] = twinIsWhole
    ? []
    : await records.reviews.sharing(project, 'fixedKey', revisionKey(brief, brief.target.head));
  if (fixed && (await stands(fixed))) return adopting(fixed, 'fixed-revision');

  const others = [...predecessors, ...objections, ...siblings.slice(0, 1)];
  if (twin && !twinIsWhole && (await canResume(records, twin, brief, others))) return { kind: 'retry', of: twin };

  if (relatives.inMergeQueue && sibling && wasAccepted(sibling)) {
    const alike = sameSetup(await records.reviews.brief(sibling.id), brief);
    if (alike && (await stands(sibling))) return adopting(sibling, 'same-patch');
  }
  return following([...predecessors, ...objections, twin, sibling]);
}
