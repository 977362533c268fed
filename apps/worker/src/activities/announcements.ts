import { ApplicationFailure } from '@temporalio/activity';
import {
  type Announcement,
  type AnnouncementActivities,
  type ForgeLink,
  isAllowedHost,
  isOver,
  isWorking,
  messageOf,
  settingsFor,
} from '@tribunal/core';
import { slackMessage } from '@tribunal/reports';
import { nudge, pageUrl, type Service } from '@tribunal/reviews';
import { digestOf } from '@tribunal/targets';
import { Webhook } from 'standardwebhooks';
import { EnvHttpProxyAgent, request } from 'undici';
import { withHeartbeat } from '../endurance.ts';

let dispatcher: EnvHttpProxyAgent | undefined;

/** Redirects are not followed: one could lead past the operator's list of hosts. */
async function post(url: string, body: string, headers: Record<string, string> = {}): Promise<void> {
  dispatcher ??= new EnvHttpProxyAgent();
  const signal = AbortSignal.timeout(20_000);
  const response = await request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
    dispatcher,
    signal,
  });
  await response.body.dump();
  if (response.statusCode < 300) return;
  const afterSeconds = Number(response.headers['retry-after']);
  throw ApplicationFailure.create({
    message: `${new URL(url).host} answered ${response.statusCode}`,
    // By the Standard Webhooks convention, 410 asks the sender to stop.
    nonRetryable: response.statusCode === 410,
    ...(afterSeconds > 0 && { nextRetryDelay: Math.ceil(afterSeconds * 1_000) }),
  });
}

async function callBack({ config }: Service, { review, event }: Announcement, url: string): Promise<void> {
  if (!isAllowedHost(config, new URL(url)))
    throw ApplicationFailure.nonRetryable('its host is no longer in allowedHosts');
  const secret = process.env[config.callbackSecretEnv];
  if (!secret) throw new Error(`${config.callbackSecretEnv} is not set on this worker`);
  const sentAt = new Date();
  // The id is the same on every attempt, so that a receiver can drop repeats.
  const id = `msg_${digestOf(review.id, event, url).slice(0, 32)}`;
  const data = { ...review, url: pageUrl(config, review.id) };
  const body = JSON.stringify({
    type: isOver(review) ? 'review.ended' : 'review.waiting',
    timestamp: review.endedAt ?? sentAt.toISOString(),
    data,
  });
  await post(url, body, {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1_000)),
    'webhook-signature': new Webhook(secret).sign(id, sentAt, body),
  });
}

async function pageApprover({ config }: Service, { review }: Announcement): Promise<void> {
  const variable = settingsFor(config, review.project).slackUrlEnv;
  const url = process.env[variable ?? ''];
  if (!url) throw ApplicationFailure.nonRetryable(`${variable} is not set on this worker`);
  await post(url, JSON.stringify(slackMessage(review, pageUrl(config, review.id))));
}

/** The proposal's own workflow publishes, so that two announcements never write to one pull request at once. */
const tellForge = (service: Service, { proposal, head, whole }: ForgeLink) =>
  nudge(service, proposal, whole && head ? { commit: head } : {});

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
