import {
  dismissalsIn,
  hasProgress,
  identityOf,
  isOver,
  type Ledger,
  protocols,
  type ReviewSpec,
  sourcesOf,
  wasAnsweredByAuthor,
  withStoredDecisions,
} from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';
import { uniqBy } from 'es-toolkit';
import { readRecord } from '../queries/record.ts';
import { holdsSelfApproval } from './acceptances.ts';
import { reviewKey, revisionKey, sameSetup } from './keys.ts';
import { objectionsFromSubject, objectionsTo, rivalsAtWork, weighedAll } from './objections.ts';
import { reviewsOfPatch } from './siblings.ts';

/** How a submission relates to the reviews before it. */
export type Lineage =
  | { kind: 'same'; review: StoredReview }
  /** With `last`, it goes on from that ledger. Otherwise it starts over, on the saved replies. */
  | { kind: 'retry'; of: StoredReview; last?: Ledger }
  | ({ kind: 'new' } & Pick<ReviewSpec, 'follows' | 'adopts'>);

export interface RelatedReviews {
  /** What `since` names, and the subject's latest reviews, newest first. */
  predecessors: StoredReview[];
  /** Every review that the subject has ever pointed at. */
  ofSubject: ReadonlySet<string>;
  /** In a merge queue, the same change on any base is the same pull request's. */
  inMergeQueue?: boolean | undefined;
  /** The review that a person has asked to retry. Even an expired one then gets another attempt. */
  retrying?: StoredReview;
  /** Nothing is shared or reused. Findings are still taken over where nobody may waive one. */
  fresh?: boolean;
}

const isClean = (review: StoredReview) => review.gate === 'pass' && review.blocking === 0 && !review.overridden;
const isIncomplete = ({ gate, advisoryGate }: StoredReview) => gate === 'incomplete' || advisoryGate === 'incomplete';
/** It has passed or failed on its merits, or it may have: a decision is stored, and no worker has acted on that yet. */
const mayBeFinal = ({ gate, overridden, advisoryGate, expired, stage }: StoredReview) =>
  (gate === 'pass' && !overridden && !advisoryGate) || (gate === 'fail' && !expired) || stage === 'decision';

function following(reviews: readonly (StoredReview | undefined)[], adopts: ReviewSpec['adopts'] = null): Lineage {
  const newestFirst = reviews.filter((review) => review !== undefined).sort((a, b) => b.seq - a.seq);
  return { kind: 'new', follows: [...new Set(newestFirst.map(({ id }) => id))], adopts };
}

/** The reviews that one has already taken account of: itself, the attempts before it, and those that they follow. */
async function behind({ reviews }: Records, attempt: StoredReview): Promise<Set<string>> {
  const ids = new Set([attempt.id, ...sourcesOf(await reviews.spec(attempt.id))]);
  for (let { retryOf } = attempt; retryOf; { retryOf } = await reviews.get(retryOf)) ids.add(retryOf);
  return ids;
}

/** A follow-up hands on all that it took over, and several local ones may lie between two pushes. */
async function hasTakenOver(records: Records, review: StoredReview, owed: readonly StoredReview[]): Promise<boolean> {
  if (owed.length === 0) return true;
  const accounted = await behind(records, review);
  const oldest = Math.min(...owed.map(({ seq }) => seq));
  for (const id of accounted) {
    const between = await records.reviews.find(id);
    if (between && between.seq > oldest) for (const earlier of await behind(records, between)) accounted.add(earlier);
  }
  return owed.every(({ id }) => accounted.has(id));
}

/** Whether a review has had a fallback answer that is the new submission's author, or may yet. No key names fallbacks. */
async function admitsAuthor(records: Records, review: StoredReview, spec: ReviewSpec): Promise<boolean> {
  if (spec.authorModel === undefined) return false;
  if (wasAnsweredByAuthor((await records.ledgers.find(review.id))?.ledger.answers, spec)) return true;
  const { seats, authorModel } = await records.reviews.spec(review.id);
  const fallbacks = seats.flatMap((seat) => seat.fallbacks ?? []).map(identityOf);
  // One that was cut short may hold replies that it never recorded.
  const isSettled = isOver(review) && !isIncomplete(review);
  return !isSettled && authorModel !== spec.authorModel && fallbacks.includes(spec.authorModel);
}

/** The last review of the submitted content, if it left something open before `review` judged other content. */
const leftOpenBefore = (review: StoredReview, sibling: StoredReview | undefined) =>
  sibling && sibling.seq < review.seq && sibling.target.digest !== review.target.digest && !isClean(sibling)
    ? [sibling]
    : [];

/**
 * How to take up an attempt that did not finish. Null if there is something else to take over, or its findings could be
 * lost on the way. A follow-up then carries them.
 */
async function retrying(
  records: Records,
  attempt: StoredReview,
  spec: ReviewSpec,
  others: readonly StoredReview[],
): Promise<Lineage | null> {
  if (!(await hasTakenOver(records, attempt, others)) || (await admitsAuthor(records, attempt, spec))) return null;
  if (await holdsSelfApproval(records, attempt, spec)) return null;
  const stored = await records.ledgers.find(attempt.id);
  const last = stored && withStoredDecisions(stored.ledger, await records.decisions.of(attempt.id));
  const earlier = await records.reviews.spec(attempt.id);
  // A reviewer who is new to the review has yet to read the change.
  if (earlier.readingKey !== spec.readingKey) return null;
  if (last && hasProgress(last)) return { kind: 'retry', of: attempt, last };

  // Starting over finds the attempt's findings only through its replies, so it must ask the very same questions.
  const questions = (one: ReviewSpec) =>
    [reviewKey(one), one.limits.chunkBytes, ...one.seats.map(({ model }) => model.contextTokens)].join();
  if (questions(earlier) !== questions(spec)) return null;
  const isSafe = !last?.findings.length || (await records.replies.existFor(attempt.id));
  return isSafe ? { kind: 'retry', of: attempt } : null;
}

/**
 * Whether a review has taken over what its predecessors left open. Otherwise a subject could shed its findings, by
 * having the next push reviewed under no subject first. Unless it has passed, it needs their dismissals too.
 */
async function accountsFor(records: Records, review: StoredReview, spec: ReviewSpec, related: RelatedReviews) {
  if (related.ofSubject.has(review.id)) return true;
  const owed: StoredReview[] = [];
  for (const earlier of related.predecessors.filter(({ id }) => id !== review.id)) {
    const leftOpen = !isClean(earlier) || !(await weighedAll(records, earlier, spec.policy));
    if (leftOpen || (!isClean(review) && dismissalsIn((await readRecord(records, earlier)).ledger).length > 0))
      owed.push(earlier);
  }
  return hasTakenOver(records, review, owed);
}

/** The reviews of the same change on any base that are this subject's own, the one to go on from first. */
async function reviewsOfChange(records: Records, project: string, spec: ReviewSpec, related: RelatedReviews) {
  const { predecessors, ofSubject, inMergeQueue } = related;
  const all = await reviewsOfPatch(records, project, spec);
  // A change can enter the queue many times, and each time it is the pull request's own review that holds the decisions.
  const isOwn = ({ id }: StoredReview) => Number(id === predecessors[0]?.id);
  if (inMergeQueue) return all.toSorted((a, b) => isOwn(b) - isOwn(a));
  // Elsewhere, the same change on another base may be another repository's.
  const named = new Set([...ofSubject, ...predecessors.map(({ id }) => id)]);
  return all.filter(({ id, target }) => named.has(id) || target.digest === spec.target.digest);
}

/** The reviews that were given, and after them those that have since found more in their content. */
async function predecessorsOf(records: Records, spec: ReviewSpec, given: RelatedReviews): Promise<StoredReview[]> {
  const own = given.predecessors.filter(({ protocol }) => protocol === spec.protocol);
  const objections: StoredReview[] = [];
  for (const review of own) objections.push(...(await objectionsTo(records, review, spec)));
  return uniqBy([...own, ...objections], ({ id }) => id);
}

/** Decides whether a submission shares, retries, adopts or follows an earlier review. */
export async function traceLineage(
  records: Records,
  project: string,
  spec: ReviewSpec,
  given: RelatedReviews,
): Promise<Lineage> {
  const predecessors = await predecessorsOf(records, spec, given);
  const related = { ...given, predecessors };
  const ofChange = await reviewsOfChange(records, project, spec, related);
  const siblings = ofChange.filter(({ target }) => related.inMergeQueue || target.digest === spec.target.digest);
  const [sibling] = siblings;
  if (related.fresh) return following(protocols[spec.protocol].unwaivable ? [...predecessors, sibling] : []);

  const objections: StoredReview[] = [];
  async function stands(review: StoredReview, rivals: readonly StoredReview[] | null): Promise<boolean> {
    if (rivals) objections.push(...(await objectionsTo(records, review, spec, rivals)));
    if (review.gate !== 'fail') objections.push(...(await objectionsFromSubject(records, review, spec, predecessors)));
    if (objections.some(({ id }) => id !== review.id) || (await admitsAuthor(records, review, spec))) return false;
    if (!(await hasTakenOver(records, review, leftOpenBefore(review, sibling)))) return false;
    return !(await holdsSelfApproval(records, review, spec)) && accountsFor(records, review, spec, related);
  }

  const [twin] = await records.reviews.sharing(project, 'key', reviewKey(spec));
  const twinIsWhole = twin && !isIncomplete(twin) && !(twin.expired && related.retrying);
  if (twinIsWhole && (await stands(twin, twin.gate === 'pass' ? siblings : null)))
    return { kind: 'same', review: twin };

  // The review whose fixes made exactly this revision.
  const [fixed] = twinIsWhole
    ? []
    : await records.reviews.sharing(project, 'fixedKey', revisionKey(spec, spec.target.head));
  if (fixed && (await stands(fixed, siblings))) return following([], { review: fixed.id, as: 'fixed-revision' });

  // A person's retry has today's seats, and so may have another key than the attempt.
  const attempt = twinIsWhole ? undefined : (twin ?? related.retrying);
  const others = [...predecessors, ...objections, ...siblings.slice(0, 1)];
  const retry = attempt && (await retrying(records, attempt, spec, others));
  if (retry) return retry;

  // Whether its result holds on this base is for the worker to tell. If it does not, this is a follow-up.
  // The subject's own review holds its decisions, also when it has gone back or others have reviewed the change since.
  const latest = ofChange.find((one) => one.id === predecessors[0]?.id && mayBeFinal(one)) ?? ofChange[0];
  const isAlike = latest && mayBeFinal(latest) && sameSetup(await records.reviews.spec(latest.id), spec);
  const adopts =
    isAlike && (await stands(latest, ofChange)) ? ({ review: latest.id, as: 'same-patch' } as const) : null;
  const atWork = await Promise.all(predecessors.map((review) => rivalsAtWork(records, review)));
  return following([...predecessors, ...objections, ...atWork.flat(), twin, sibling], adopts);
}
