import { describeAutoRetry, isWorking, type ReviewSummary } from '@tribunal/core';
import { clip, inertLine } from '@tribunal/reports';
import type { CommitStatus, PullRequest } from './forge.ts';

/** Why no review could be started. */
export interface SubmitFailure {
  reason: string;
  /** The cause may pass, so it will be tried again. */
  temporary: boolean;
}

/** An open pull request with the review of its whole change, or with why none could be started. */
export interface PullRequestResult {
  pullRequest: Pick<PullRequest, 'number' | 'draft'>;
  review?: (ReviewSummary & { url: string | null }) | undefined;
  refusal?: SubmitFailure | undefined;
}

export interface StatusRules {
  /** The project's policy blocks nothing. */
  advisory: boolean;
  /** A change that has no review yet needs a pending status, since the lack of one would let it be merged. */
  needsPlaceholder: boolean;
}

function stateOf(review: ReviewSummary): CommitStatus['state'] {
  if (isWorking(review) || review.waitingOn === 'approver' || review.autoRetry) return 'pending';
  if (review.gate === 'pass') return 'success';
  if (review.status === 'cancelled') return 'cancelled';
  return review.gate === 'incomplete' ? 'error' : 'failure';
}

const notReviewed = 'Not reviewed.';
const awaitsReview = 'The whole change awaits a review.';

function statusOf({ pullRequest, review, refusal }: PullRequestResult, { advisory }: StatusRules): CommitStatus {
  if (review) {
    const lead = review.waitingOn === 'approver' ? 'An approver must decide. ' : '';
    const ended = review.autoRetry ? describeAutoRetry(review.autoRetry) : `${lead}${review.reason}`;
    const description = isWorking(review) ? 'Under review.' : ended;
    return { state: stateOf(review), description, url: review.url };
  }
  if (refusal) {
    const state = advisory ? 'success' : refusal.temporary ? 'pending' : 'error';
    const lead = advisory ? 'Advisory only; not reviewed.' : notReviewed;
    return { state, description: `${lead} ${refusal.reason}`, url: null };
  }
  const description = pullRequest.draft ? 'A draft is reviewed once it is ready.' : awaitsReview;
  return { state: 'pending', description, url: null };
}

/** GitHub takes 140 characters, none of them beyond the basic plane. */
const asDescription = (text: string) =>
  clip(
    inertLine(text)
      .replace(/[\u{10000}-\u{10FFFF}]/gu, '')
      .trim(),
    140,
  );

const worstFirst: CommitStatus['state'][] = ['failure', 'error', 'cancelled', 'pending', 'success'];
/** Each forge folds two of the red states into one, so they cannot be told apart when read back. */
const colourOf = ({ state }: CommitStatus) => (state === 'pending' || state === 'success' ? state : 'red');

const isKnown = ({ review, refusal }: PullRequestResult) => review !== undefined || refusal !== undefined;

const awaitsAttempt = (status: CommitStatus | undefined) =>
  status?.state === 'pending' && status.description.includes(notReviewed);

/** Whether a commit is best left as it is, because one of its pull requests has no review to report. */
function isLeftAlone(
  results: readonly PullRequestResult[],
  current: CommitStatus | undefined,
  rules: StatusRules,
): boolean {
  if (results.every(isKnown)) return false;
  // A refusal is not stored, so a status of its colour may say more than is known here.
  if (current) return colourOf(current) === (rules.advisory ? 'success' : 'red');
  return !rules.needsPlaceholder && !results.some(isKnown);
}

/**
 * The status to write on a commit, if it needs one. `results` are those of the open pull requests that it heads:
 * they share its status, so a small one that passes must not turn a larger one green.
 */
export function nextStatus(
  results: readonly PullRequestResult[],
  current: CommitStatus | undefined,
  rules: StatusRules,
): CommitStatus | null {
  if (results.length === 0) {
    const description = 'Replaced by a newer push, or closed.';
    return current?.state === 'pending' ? { state: 'cancelled', description, url: current.url } : null;
  }
  const [worst] = results
    .filter((result) => isKnown(result) || !rules.advisory)
    .map((result) => ({ ...statusOf(result, rules), number: result.pullRequest.number }))
    .sort((a, b) => worstFirst.indexOf(a.state) - worstFirst.indexOf(b.state) || a.number - b.number);
  if (!worst || isLeftAlone(results, current, rules)) return null;
  // Each new attempt would otherwise write twice, and GitHub takes only 1,000 statuses for a commit.
  if (worst.description === awaitsReview && awaitsAttempt(current)) return null;

  const { number, ...status } = worst;
  const description = asDescription(results.length > 1 ? `#${number}: ${status.description}` : status.description);
  const same = current && colourOf(current) === colourOf(status) && current.description === description;
  return same && current.url === status.url ? null : { ...status, description };
}
