import type { PullRequestRef } from '@tribunal/core';

/** A commit's id, or a branch of `origin` whose tip the job does not know. */
export type Base = { commit: string } | { branch: string };

/** The change that a CI job is about. */
export interface JobChange {
  /** For the job's log, such as "pull request 7". */
  name: string;
  base: Base;
  head: string;
  /** Where there is none, a later push does not replace this one. */
  subject?: string;
  pullRequest?: PullRequestRef;
  title?: string | undefined;
  description?: string | undefined;
  fromFork?: boolean;
}

export interface Job {
  repository: string;
  /** None for a tag, a schedule on the default branch, and the like. */
  change: JobChange | undefined;
  /** How to have the runner clone all of history. */
  fullClone: string;
}

interface Push {
  branch: string | undefined;
  defaultBranch: string | undefined;
  before: string | undefined;
  head: string | undefined;
}

/** A branch's change is everything since the default branch. On the default branch, it is the push itself. */
export function pushedChange({ branch, defaultBranch, before, head }: Push): JobChange | undefined {
  if (!branch || !defaultBranch || !head) return undefined;
  if (branch !== defaultBranch) {
    return { name: `branch ${branch}`, base: { branch: defaultBranch }, head, subject: `branch/${branch}` };
  }
  return before && !/^0+$/.test(before) ? { name: `the push to ${branch}`, base: { commit: before }, head } : undefined;
}
