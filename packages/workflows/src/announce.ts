import { proxyActivities } from '@temporalio/workflow';
import type { AnnouncementActivities, AnnouncementRef } from '@tribunal/core';

const { listAudiences, tell } = proxyActivities<AnnouncementActivities>({
  startToCloseTimeout: '10m',
  heartbeatTimeout: '20s',
  scheduleToCloseTimeout: '3d',
  retry: { initialInterval: '1s', maximumInterval: '30m' },
});

/** Tells callbacks, chat and forges of a review's new state. Apart from the review, so it can never change a verdict. */
export async function announce(announcement: AnnouncementRef): Promise<void> {
  const audiences = await listAudiences(announcement);
  const told = await Promise.allSettled(audiences.map((audience) => tell(announcement, audience)));
  const failed = told.find((result) => result.status === 'rejected');
  if (failed) throw failed.reason;
}
