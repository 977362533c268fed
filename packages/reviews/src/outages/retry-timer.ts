import {
  type Actor,
  type AutoRetry,
  autoRetryMs,
  isPassedOver,
  messageOf,
  modelsOf,
  nextRetry,
  Refusal,
  settingsFor,
} from '@tribunal/core';
import type { StoredReview } from '@tribunal/store';
import { deliver } from '../background/outbox-dispatcher.ts';
import { spentBudget } from '../lifecycle/budgets.ts';
import { retry } from '../lifecycle/retry.ts';
import { type Service, scopeOf } from '../service.ts';
import { seatReview } from '../submit/seats.ts';
import { endAutoRetry, subjectLedBy } from './auto-retry.ts';
import { healthOf } from './health.ts';

const timer: Actor = { name: 'autoRetry', identity: 'built-in:auto-retry', role: 'submit', projects: null };

/** Until when an attempt is known to fail, because a budget is spent or all the models of a failed seat are passed over. */
export async function blockedUntil({ store, config }: Service, { id, project }: StoredReview): Promise<number> {
  const [spec, last] = await Promise.all([store.reviews.spec(id), store.ledgers.find(id)]);
  const spent = await spentBudget(store, config, { project, policy: settingsFor(config, project).policy });
  const times = [spent?.renewsAt ?? 0];
  for (const seat of seatReview(config, project, spec).seats) {
    if (!last?.ledger.obstacles?.some((obstacle) => obstacle.seat === seat.id)) continue;
    const healths = await Promise.all(modelsOf(seat).map((model) => healthOf(store, model)));
    times.push(Math.min(...healths.map((health) => (health && isPassedOver(health, Date.now()) ? health.until : 0))));
  }
  return Math.max(...times);
}

/** Returns false if the policy leaves no time for that. */
async function putOff(service: Service, review: StoredReview, wait: AutoRetry, notBefore: number): Promise<boolean> {
  const timing = { since: Date.parse(wait.since), now: Date.now(), notBefore, jitter: Math.random() };
  const autoRetry = nextRetry(settingsFor(service.config, review.project).policy, wait.cause, timing);
  if (!autoRetry) return false;
  await service.store.transaction(async ({ reviews }) => {
    const locked = await reviews.lock(review.id);
    if (locked.autoRetry) await reviews.update(locked, { autoRetry });
  });
  return true;
}

/** Retries the review or puts that off. Returns why it can do neither, if so. */
async function takeUp(service: Service, review: StoredReview, wait: AutoRetry): Promise<string | null> {
  if (autoRetryMs(settingsFor(service.config, review.project).policy) === 0) return 'policy.autoRetry is off.';
  if ((await subjectLedBy(service.store, review)) === undefined) return 'A newer review has taken its place.';
  try {
    const notBefore = await service.run(scopeOf(review), blockedUntil, review);
    if (notBefore > 0 && (await putOff(service, review, wait, notBefore))) return null;
    const request = { action: 'retry' as const, reason: `Automatic, since ${wait.cause}.`, findings: [] };
    const next = await service.run(scopeOf(review), retry, review, request, timer, wait.since);
    service.log.info({ review: review.id, next: next.id }, 'review retried automatically');
    await deliver(service, next.id);
    return null;
  } catch (error) {
    const mayPass = !(error instanceof Refusal) || error.kind === 'exhausted';
    service.log.warn({ review: review.id, error: messageOf(error) }, 'the automatic retry was not made');
    return mayPass && (await putOff(service, review, wait, 0)) ? null : service.redact(messageOf(error));
  }
}

/**
 * Retries a review if the store says that it is time. Returns how many milliseconds it has yet to wait, or null if it
 * no longer does. Anybody may call it, at any time and any number of times.
 */
export async function retryIfDue(service: Service, id: string): Promise<number | null> {
  const { store, config } = service;
  const review = await store.reviews.find(id);
  if (!review?.autoRetry) return null;
  const left = Date.parse(review.autoRetry.at) - Date.now();
  if (left > 0) return left;

  const refusal = await takeUp(service, review, review.autoRetry);
  if (refusal) {
    await store.transaction(async (records) => {
      const locked = await records.reviews.lock(id);
      if (locked.autoRetry) await endAutoRetry(records, config, locked, `It is not retried automatically. ${refusal}`);
    });
    await deliver(service, id);
  }
  const { autoRetry } = await store.reviews.get(id);
  return autoRetry && Math.max(0, Date.parse(autoRetry.at) - Date.now());
}
