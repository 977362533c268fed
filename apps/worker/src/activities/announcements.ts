import {
  type Announcement,
  type AnnouncementActivities,
  type ForgeLink,
  isWorking,
  messageOf,
  settingsFor,
} from '@tribunal/core';
import { requestSync, type Service, storedAnnouncement } from '@tribunal/reviews';
import type { StoredSubmission } from '@tribunal/store';
import { callBack, pageApprover } from '../callbacks.ts';
import { withHeartbeat } from '../heartbeat.ts';

/** The pull request's own workflow publishes, so that two announcements never write to one pull request at once. */
const tellForge = (service: Service, { proposal, head, whole }: ForgeLink) =>
  requestSync(service, proposal, whole && head ? { commit: head } : {});

const isFor = ({ submission }: Announcement, { id }: StoredSubmission) => submission === undefined || submission === id;

const pagesApprover = ({ config }: Service, { review, submission }: Announcement) =>
  submission === undefined &&
  review.waitingOn === 'approver' &&
  Boolean(settingsFor(config, review.project).slackUrlEnv);

/** Null if the announcement is not meant for this audience. */
async function deliveryTo(service: Service, announcement: Announcement, audience: string) {
  const { review } = announcement;
  if (audience === 'slack')
    return pagesApprover(service, announcement) ? () => pageApprover(service, announcement) : null;
  for (const submission of await service.store.submissions.ofReview(review.id)) {
    const { id, link, callback } = submission;
    if (!isFor(announcement, submission)) continue;
    if (link && audience === `forge ${id}`) return () => tellForge(service, link);
    if (callback && audience === `callback ${id}` && !isWorking(review))
      return () => callBack(service, announcement, callback);
  }
  return null;
}

/** Their input only names an announcement. What is told, and to whom, comes from the store. */
export function announcementActivities(service: Service): AnnouncementActivities {
  const { store, log } = service;
  return {
    // Audiences go by submission, so that no address enters a workflow's history.
    async listAudiences(named) {
      const announcement = await storedAnnouncement(store, named);
      if (!announcement) return [];
      const { review } = announcement;
      const submissions = (await store.submissions.ofReview(review.id)).filter((one) => isFor(announcement, one));
      const callbacks = new Map(
        submissions.flatMap(({ id, callback }) => (callback ? [[callback, `callback ${id}`] as const] : [])),
      );
      const forges = submissions.flatMap(({ id, link }) =>
        link ? [[JSON.stringify([link.proposal, link.head, link.whole]), `forge ${id}`] as const] : [],
      );
      return [
        ...new Map(forges).values(),
        ...(isWorking(review) ? [] : callbacks.values()),
        ...(pagesApprover(service, announcement) ? ['slack'] : []),
      ];
    },

    tell: (named, audience) =>
      withHeartbeat(async () => {
        const announcement = await storedAnnouncement(store, named);
        const deliver = announcement && (await deliveryTo(service, announcement, audience));
        if (!announcement || !deliver) return;
        const { review, event } = announcement;
        try {
          await deliver();
        } catch (error) {
          log.warn({ review: review.id, audience, error: messageOf(error) }, 'announcement failed');
          await store.events.add(review, {
            key: `${event}-${audience}`,
            type: 'notice',
            message: `Could not tell the ${audience.split(' ')[0]}: ${messageOf(error)}`,
          });
          throw error;
        }
      }),
  };
}
