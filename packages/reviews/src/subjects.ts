import { type Config, isOver, type ProtocolName } from '@tribunal/core';
import type { NewSubmission, Records, StoredSubmission } from '@tribunal/store';
import { cancel } from './transitions.ts';

/** The head of a pull request, by its forge's word. */
export interface KnownHead {
  head: string;
  askedAt: string;
}

/**
 * A push that the subject has moved on from: a rerun of an old job, or a job that was overtaken.
 * A connected forge decides, since only it can tell a rerun from a branch that was reset to an earlier commit.
 */
export function isLate(history: readonly StoredSubmission[], version: string, known?: KnownHead): boolean {
  const current = history.find(({ late }) => !late);
  if (known) {
    // Fetching and freezing take time, in which a push that the forge confirmed later may have got ahead.
    const overtaken = current?.version !== version && (current?.link?.askedAt ?? '') > known.askedAt;
    return known.head !== version || overtaken;
  }
  if (!current || current.version === version) return false;
  return history.some((earlier) => earlier.version === version) || current.ancestors.includes(version);
}

/** The reviews of the subject's current push, and of any late jobs since. `history` is newest first. */
export function latestReviews(history: readonly StoredSubmission[], protocol: ProtocolName): string[] {
  const relevant = history.filter((submission) => submission.protocol === protocol);
  const current = relevant.findIndex(({ late }) => !late);
  return [...new Set(relevant.slice(0, current < 0 ? undefined : current + 1).map(({ reviewId }) => reviewId))];
}

/** Retires some submissions, and cancels each review that is left with none. Returns the ids of those. */
export async function withdraw(
  records: Records,
  config: Config,
  submissions: readonly StoredSubmission[],
  { reason, successor }: { reason: string; successor: string | null },
): Promise<string[]> {
  await records.submissions.supersede(submissions.map(({ id }) => id));
  const cancelled: string[] = [];
  for (const id of new Set(submissions.map(({ reviewId }) => reviewId))) {
    const review = await records.reviews.lock(id);
    const wanted = (await records.submissions.ofReview(id)).some(({ superseded }) => !superseded);
    if (wanted || isOver(review)) continue;
    await cancel(records, config, review, reason, successor);
    cancelled.push(id);
  }
  return cancelled;
}

export function replacedBy(history: readonly StoredSubmission[], newer: NewSubmission): StoredSubmission[] {
  const retargeted = ({ link }: StoredSubmission) => link?.whole && newer.link?.whole && link.base !== newer.link.base;
  const replaced = (older: StoredSubmission) => older.version !== newer.version || retargeted(older);
  return newer.late ? [] : history.filter((older) => !older.superseded && replaced(older));
}
