import { type AnnouncementActivities, type ForgeLink, isWorking, messageOf, settingsFor } from '@tribunal/core';
import { requestSync, type Service } from '@tribunal/reviews';
import { callBack, pageApprover } from '../callbacks.ts';
import { withHeartbeat } from '../endurance.ts';

/** The pull request's own workflow publishes, so that two announcements never write to one pull request at once. */
const tellForge = (service: Service, { proposal, head, whole }: ForgeLink) =>
  requestSync(service, proposal, whole && head ? { commit: head } : {});

export function announcementActivities(service: Service): AnnouncementActivities {
  const { store, config, log } = service;
  return {
    // Audiences go by submission, so that no address enters a workflow's history.
    async listAudiences({ review, submission: only }) {
      const submissions = (await store.submissions.ofReview(review.id)).filter(
        ({ id }) => only === undefined || id === only,
      );
      const callbacks = new Map(
        submissions.flatMap(({ id, callback }) => (callback ? [[callback, `callback ${id}`] as const] : [])),
      );
      const forges = submissions.flatMap(({ id, link }) =>
        link ? [[JSON.stringify([link.proposal, link.head, link.whole]), `forge ${id}`] as const] : [],
      );
      const pages =
        only === undefined && review.waitingOn === 'approver' && settingsFor(config, review.project).slackUrlEnv;
      return [
        ...new Map(forges).values(),
        ...(isWorking(review) ? [] : callbacks.values()),
        ...(pages ? ['slack'] : []),
      ];
    },

    tell: (announcement, audience) =>
      withHeartbeat(async () => {
        const { review, event } = announcement;
        const [kind, id] = audience.split(' ');
        try {
          if (kind === 'slack') return await pageApprover(service, announcement);
          const submission = (await store.submissions.ofReview(review.id)).find(
            (candidate) => String(candidate.id) === id,
          );
          if (kind === 'forge' && submission?.link) await tellForge(service, submission.link);
          if (kind === 'callback' && submission?.callback) await callBack(service, announcement, submission.callback);
        } catch (error) {
          log.warn({ review: review.id, audience, error: messageOf(error) }, 'announcement failed');
          await store.events.add(review, {
            key: `${event}-${audience}`,
            type: 'notice',
            message: `Could not tell the ${kind}: ${messageOf(error)}`,
          });
          throw error;
        }
      }),
  };
}
