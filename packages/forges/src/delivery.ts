import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { type PullRequestSearch, type PullRequestTarget, Refusal, type SyncRequest } from '@tribunal/core';

export interface Delivery {
  headers: IncomingHttpHeaders;
  /** Exactly as it arrived. */
  body: Buffer;
}

/** What an event is about. Its state is read from the forge, so late and repeated events do no harm. */
export interface WebhookEvent {
  repository: string;
  about: Pick<PullRequestTarget, 'number' | 'queued'> | PullRequestSearch['about'];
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

/** Null for a push that cannot have rewritten a branch: one of a tag, or one that creates or deletes. */
export function branchUpdate(
  repository: string,
  push: Record<'ref' | 'before' | 'after', string>,
): WebhookEvent | null {
  const { ref, before, after } = push;
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  if (!branch || [before, after].some((commit) => /^0+$/.test(commit))) return null;
  return { repository, about: { branch, before }, request: {} };
}
