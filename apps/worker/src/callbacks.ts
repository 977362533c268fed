import { ApplicationFailure } from '@temporalio/activity';
import { type Announcement, isAllowedHost, isOver, settingsFor } from '@tribunal/core';
import { slackMessage } from '@tribunal/reports';
import { pageUrl, type Service } from '@tribunal/reviews';
import { digestOf } from '@tribunal/targets';
import { Webhook } from 'standardwebhooks';
import { request } from 'undici';

/** Redirects are not followed: one could lead past the operator's list of hosts. */
async function post(url: string, body: string, headers: Record<string, string> = {}): Promise<void> {
  const signal = AbortSignal.timeout(20_000);
  const response = await request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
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

export async function callBack({ config }: Service, { review, event }: Announcement, url: string): Promise<void> {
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

export async function pageApprover({ config }: Service, { review }: Announcement): Promise<void> {
  const variable = settingsFor(config, review.project).slackUrlEnv;
  const url = process.env[variable ?? ''];
  if (!url) throw ApplicationFailure.nonRetryable(`${variable} is not set on this worker`);
  await post(url, JSON.stringify(slackMessage(review, pageUrl(config, review.id))));
}
