import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { type PullRequestTarget, Refusal, type SyncRequest } from '@tribunal/core';

export interface Delivery {
  headers: IncomingHttpHeaders;
  /** Exactly as it arrived. */
  body: Buffer;
}

/** What an event is about. Its state is read from the forge, so late and repeated events do no harm. */
export interface WebhookEvent {
  repository: string;
  /** One pull request, or every pull request whose head a commit is. */
  about: Pick<PullRequestTarget, 'number' | 'queued'> | { commit: string };
  request: SyncRequest;
}

const hash = (text: unknown) => createHash('sha256').update(String(text)).digest();

/** Compares in constant time. */
export const matchesSecret = (given: unknown, expected: string) =>
  given !== undefined && timingSafeEqual(hash(given), hash(expected));

export function payloadOf({ headers, body }: Delivery): unknown {
  // What GitHub sends unless a webhook is switched to JSON.
  const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
  try {
    return JSON.parse(isForm ? (new URLSearchParams(body.toString()).get('payload') ?? '') : body.toString());
  } catch {
    throw new Refusal('malformed', 'The payload is not valid JSON.', 'body');
  }
}
