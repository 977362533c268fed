import { type ForgeSettings, isWorking, type ReviewSummary } from '@tribunal/core';
import { inertLine } from '@tribunal/reports';
import type { CommitStatus, PullRequest } from './forge.ts';

/** Why no review could be started. */
export interface TurnedAway {
  reason: string;
  /** The cause may pass, so it will be tried again. */
  temporary: boolean;
  advisory: boolean;
}

/** Where the whole change of an open pull request stands. */
export interface Standing {
  pullRequest: Pick<PullRequest, 'number' | 'draft'>;
  review?: (ReviewSummary & { url: string | null }) | undefined;
  refusal?: TurnedAway | undefined;
}

export const statusName = ({ status, statusPerBranch }: ForgeSettings, { targetBranch }: PullRequest): string =>
  statusPerBranch ? `${status}/${targetBranch}` : status;

function stateOf(review: ReviewSummary): CommitStatus['state'] {
  if (isWorking(review) || review.waitingOn === 'approver') return 'pending';
  if (review.gate === 'pass') return 'success';
  if (review.status === 'cancelled') return 'cancelled';
  return review.gate === 'incomplete' ? 'error' : 'failure';
}

function statusOf({ pullRequest, review, refusal }: Standing): CommitStatus {
  if (review) {
    const lead = review.waitingOn === 'approver' ? 'An approver must decide. ' : '';
    const description = isWorking(review) ? 'Under review.' : `${lead}${review.reason}`;
    return { state: stateOf(review), description, url: review.url };
  }
  if (refusal) {
    const state = refusal.advisory ? 'success' : refusal.temporary ? 'pending' : 'error';
    const lead = refusal.advisory ? 'Advisory only; not reviewed.' : 'Not reviewed.';
    return { state, description: `${lead} ${refusal.reason}`, url: null };
  }
  const description = pullRequest.draft ? 'A draft is reviewed once it is ready.' : 'The whole change awaits a review.';
  return { state: 'pending', description, url: null };
}

/** GitHub takes 140 characters, none of them beyond the basic plane. */
function fitted(text: string): string {
  const line = inertLine(text)
    .replace(/[\u{10000}-\u{10FFFF}]/gu, '')
    .trim();
  return line.length > 140 ? `${line.slice(0, 139)}…` : line;
}

const worstFirst: CommitStatus['state'][] = ['failure', 'error', 'cancelled', 'pending', 'success'];
/** Each forge folds two of the red states into one, so they cannot be told apart when read back. */
const colourOf = ({ state }: CommitStatus) => (state === 'pending' || state === 'success' ? state : 'red');

/**
 * The status to write on a commit, if it needs one. `standings` are those of the open pull requests that it heads:
 * they share its status, so a small one that passes must not turn a larger one green.
 */
export function nextStatus(standings: readonly Standing[], current: CommitStatus | undefined): CommitStatus | null {
  const [worst] = standings
    .map((standing) => ({ ...statusOf(standing), number: standing.pullRequest.number }))
    .sort((a, b) => worstFirst.indexOf(a.state) - worstFirst.indexOf(b.state) || a.number - b.number);
  if (!worst) {
    const description = 'Replaced by a newer push, or closed.';
    return current?.state === 'pending' ? { state: 'cancelled', description, url: current.url } : null;
  }
  // With nothing to report, the only job is to take back what no longer holds.
  const unreviewed = standings.every(({ review, refusal }) => !review && !refusal);
  if (unreviewed && (!current || colourOf(current) === 'red')) return null;

  const { number, ...status } = worst;
  const description = fitted(standings.length > 1 ? `#${number}: ${status.description}` : status.description);
  const same = current && colourOf(current) === colourOf(status) && current.description === description;
  return same && current.url === status.url ? null : { ...status, description };
}
