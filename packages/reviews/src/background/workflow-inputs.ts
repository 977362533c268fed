// What the service has started workflows for. Their activities read it back, and believe nothing else of their input.
import {
  type Announcement,
  type AnnouncementRef,
  type PullRequestTarget,
  ReviewSummary,
  subjectOfTarget,
} from '@tribunal/core';
import type { Records } from '@tribunal/store';
import { digestOf } from '@tribunal/targets';

export const announcementId = ({ review, event }: AnnouncementRef): string => `${review.id}.${event}`;

/**
 * The announcement as it was stored. One that release 1.0.0 handed to Temporal has no stored copy, and tells how the
 * review stands now. Undefined if the review had no such event.
 */
export async function storedAnnouncement(records: Records, named: AnnouncementRef): Promise<Announcement | undefined> {
  const stored = await records.workflowInputs.find<Announcement>(announcementId(named));
  if (stored) return stored;
  const { event } = named;
  const found = await records.reviews.find(named.review.id);
  if (!found) return undefined;
  const review = ReviewSummary.parse(found);
  const submission = (await records.submissions.ofReview(review.id)).find(({ id }) => event === `submission-${id}`);
  if (submission) return { event, review, submission: submission.id };
  return (await records.events.timeOf(review.id, event)) ? { event, review } : undefined;
}

export const syncTargetId = ({ server, repository, number, queued }: PullRequestTarget): string =>
  `sync-${digestOf(server, repository, number, queued?.branch, queued?.base, queued?.head)}`;

/**
 * The forge vouches for a pull request's commits. Those of a merge queue's entry come from a webhook, and made-up ones
 * would have a part of a change pass for the whole.
 */
export async function isKnownTarget(records: Records, target: PullRequestTarget): Promise<boolean> {
  const id = syncTargetId(target);
  if (!target.queued || (await records.workflowInputs.find(id))) return true;
  const submissions = await records.submissions.ofSubject(target.repository, subjectOfTarget(target));
  return submissions.some(({ link }) => link && syncTargetId(link.proposal) === id);
}
