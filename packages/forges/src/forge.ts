import type { AccessLevel, Account, CommandComment } from '@tribunal/core';
import type { Delivery, WebhookEvent } from './delivery.ts';

export interface PullRequest {
  /** As the forge spells it, which a claim may not. */
  repository: string;
  number: number;
  title: string;
  description: string;
  author: Account;
  open: boolean;
  draft: boolean;
  fork: boolean;
  targetBranch: string;
  /** The repository's default branch, where the forge tells. */
  defaultBranch?: string;
  /** The merge base of the head and the target branch. Null once closed, or if they have none. */
  base: string | null;
  head: string;
}

export interface CommitStatus {
  state: 'pending' | 'success' | 'failure' | 'error' | 'cancelled';
  description: string;
  url: string | null;
}

export interface StatusSlot {
  number: number;
  commit: string;
  name: string;
}

/** A comment that this service's own account wrote. */
export interface Comment {
  /** As a `CommandComment` in the same thread names it. */
  thread: string | null;
  body: string;
  /** `settled` resolves or reopens its thread, where the forge's API can. */
  edit(body: string, settled?: boolean): Promise<void>;
}

export interface FilePatch {
  path: string;
  oldPath: string;
  /** Empty for a file that the forge does not show. */
  patch: string;
}

/** A line of a diff. An unchanged one has both numbers. */
export interface CommentLine {
  old?: number;
  new?: number;
}

export interface InlineComment extends Omit<FilePatch, 'patch'> {
  body: string;
  side: 'old' | 'new';
  first: CommentLine;
  last: CommentLine;
}

/** One repository on a forge. */
export interface Forge {
  gitToken(): Promise<string>;
  pullRequest(number: number): Promise<PullRequest>;
  /** The open pull requests whose head a commit is. */
  headedBy(commit: string): Promise<number[]>;
  /** The open pull requests that would merge into a branch. */
  targeting(branch: string): Promise<number[]>;
  /** Null if the two share no history, or one is gone. */
  mergeBase(branch: string, commit: string): Promise<string | null>;
  branchHead(branch: string): Promise<string | null>;
  status(slot: StatusSlot): Promise<CommitStatus | undefined>;
  setStatus(slot: StatusSlot, status: CommitStatus, current: CommitStatus | undefined): Promise<void>;
  ownComments(number: number): Promise<Comment[]>;
  comment(number: number, body: string, thread?: string | null): Promise<void>;
  /** The thread that a comment is in. Absent if the forge's events say so themselves. */
  threadOf?(number: number, comment: CommandComment): Promise<string | null>;
  /** Shows that a comment has been seen. It can be repeated. */
  acknowledge(number: number, comment: CommandComment): Promise<void>;
  /** An account's access to the repository. Null for a bot, and for this service's own account. */
  accessOf(account: Account): Promise<AccessLevel | null>;
  isInTeam(account: Account, team: string): Promise<boolean>;
  patches(number: number): Promise<FilePatch[]>;
  /** Leaves out any comment whose place the forge rejects, and returns the forge's reason for each. */
  commentInline(pullRequest: PullRequest, comments: InlineComment[]): Promise<{ path: string; reason: string }[]>;
}

/** All that differs between kinds of forge. Each has a folder that implements it, and a line in `adapters.ts`. */
export interface ForgeAdapter {
  /** Loads the forge's library, so that an unused one costs nothing. Returns what opens a repository. */
  signIn(): Promise<(repository: string) => Promise<Forge>>;
  isAuthentic(secret: string, delivery: Delivery): boolean;
  /** Null for an event that calls for nothing. */
  readEvent(delivery: Delivery): WebhookEvent | null;
  statusName(pullRequest: PullRequest): string;
  /** What follows the fence of a suggestion that replaces so many lines. Absent if the forge cannot apply one. */
  suggestionFence?(lines: number): string;
  /** The longest report that fits in a comment, with room for the marker and the last line. */
  reportBytes: number;
  /** Whether a missing status can block a merge. If not, a change with no review needs a pending one. */
  canRequireStatus: boolean;
  /** Whether each pull request of one commit can show a copy of the status, which must be written too. */
  copiesStatus: boolean;
}
