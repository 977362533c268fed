import { type PullRequestRef, subjectOf } from './pull-request.ts';

/** A pull request or, with `queued`, the commit that a merge queue has made of it. */
export interface Proposal extends PullRequestRef {
  queued?: { branch: string; base: string; head: string };
}

export const proposalSubject = (proposal: Proposal): string =>
  proposal.queued ? `queue/${proposal.queued.head}` : subjectOf(proposal);

/** What ties a submission to a proposal on a connected forge. */
export interface ForgeLink {
  proposal: Proposal;
  /** The commits that were reviewed, as their hashes prove. */
  base: string | null;
  head: string | null;
  /** It was reviewed as the operator would have it reviewed. */
  official: boolean;
  /** When it was submitted, the forge gave these two commits as the whole change. */
  whole: boolean;
  /** When the forge was asked; null if it gave no answer. */
  askedAt: string | null;
  /** Who opened the pull request, and so counts as a submitter whoever sent it in. */
  author: string | null;
}

/** A reason to look at a proposal again. What to do about it follows from the forge and the store alone. */
export interface Nudge {
  /** It comes from a webhook, so reviews are started and cancelled too. */
  follow?: boolean;
  /** The webhook says that this is now its head. */
  pushed?: string;
  /** A commit whose status may be out of date, though it may no longer be the head. */
  commit?: string;
}

/** Several nudges, taken together. */
export interface Chores {
  follow: boolean;
  commits: string[];
}

export interface ForgeActivities {
  /** Brings reviews (if `follow`), statuses and comments in line with a proposal. Returns its head. */
  attendTo(proposal: Proposal, chores: Chores): Promise<string>;
}

/** The details of a failure of `attendTo`. */
export interface ForgeSetback {
  /** How long the forge asked to be left alone. */
  waitMs: number;
  /** The forge knows no such proposal. */
  missing: boolean;
}
