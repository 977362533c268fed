// When a review that ended incomplete is retried by itself.
import * as z from 'zod';
import { milliseconds } from '../config/duration.ts';
import type { Policy } from '../config/policy.ts';
import { nameSome } from '../text/plural.ts';
import { describeTrouble, type Obstacle, passesByItself } from './trouble.ts';

export const AutoRetry = z.object({
  cause: z.string().describe('What it waits out, such as "gpt is down"'),
  since: z.string().describe('When the first attempt ended'),
  at: z.string().describe('When it is next due. It is put off while the cause is known to last'),
  until: z.string().describe('When the last attempt is made'),
});
export type AutoRetry = z.infer<typeof AutoRetry>;

const shortestPauseMs = 20_000;
const longestPauseMs = 15 * 60_000;
/** However short the policy's time is, it has room for about this many attempts. */
const fewestAttempts = 10;

export const autoRetryMs = ({ autoRetry }: Pick<Policy, 'autoRetry'>): number =>
  autoRetry === false ? 0 : milliseconds(autoRetry);

/** An obstacle that will not pass makes waiting for the others pointless. */
export const willPass = (obstacles: readonly Obstacle[]): boolean =>
  obstacles.length > 0 && obstacles.every(passesByItself);

export function causeOf(obstacles: readonly Obstacle[]): string {
  const causes = obstacles.map((one) => (one.why === 'budget' ? 'a budget is spent' : describeTrouble(one)));
  return nameSome([...new Set(causes)], 2);
}

/** Times in milliseconds. */
export interface RetryTiming {
  since: number;
  now: number;
  /** The cause is known to last until then. */
  notBefore: number;
  /** From 0 to 1. It spreads the retries of one outage. */
  jitter: number;
}

/** Null if the policy's time is up, or will be before the cause has passed. */
export function nextRetry(
  policy: Pick<Policy, 'autoRetry'>,
  cause: string,
  { since, now, notBefore, jitter }: RetryTiming,
): AutoRetry | null {
  const allowed = autoRetryMs(policy);
  const [earliest, until] = [Math.max(now, notBefore), since + allowed];
  if (earliest >= until) return null;
  const pause = Math.min(Math.max(shortestPauseMs, (earliest - since) / 2), longestPauseMs, allowed / fewestAttempts);
  const at = Math.min(Math.max(now + pause / 2, earliest) + jitter * pause, until);
  const iso = (time: number) => new Date(time).toISOString();
  return { cause, since: iso(since), at: iso(at), until: iso(until) };
}

/** It stays the same while a retry is put off, so a forge need not be told each time. */
export const describeAutoRetry = ({ cause, until }: AutoRetry): string =>
  `Waiting, because ${cause}. It is retried automatically until ${until.slice(0, 16).replace('T', ' ')} UTC.`;
