// What the announcing workflow and the worker agree on. These shapes are in saved histories: only add to them.
import type { ReviewSummary } from '../api/review.ts';

export interface Announcement {
  /** Tells this change of the review's state from its others. */
  event: string;
  /** The review as it was at that moment. */
  review: ReviewSummary;
  /** Set when only one submission is new to the state. */
  submission?: number;
}

/** Names a stored announcement, so that nothing of the review enters a history. */
export interface AnnouncementRef {
  event: string;
  review: { id: string };
}

export interface AnnouncementActivities {
  listAudiences(announcement: AnnouncementRef): Promise<string[]>;
  tell(announcement: AnnouncementRef, audience: string): Promise<void>;
}
