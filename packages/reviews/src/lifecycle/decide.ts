import { type Actor, admitDecision, attributedTo, type DecisionRequest, isOver, Refusal } from '@tribunal/core';
import type { StoredReview } from '@tribunal/store';
import { deliver } from '../background/outbox-dispatcher.ts';
import { readRecord } from '../queries/record.ts';
import { successorOf } from '../reuse/siblings.ts';
import type { Service } from '../service.ts';
import { scopeOf } from '../service.ts';
import { retry } from './retry.ts';
import { storeDecision } from './store-decision.ts';
import { cancel, waitOrEnd } from './transitions.ts';

export async function recordDecision(
  { config, store }: Service,
  id: string,
  request: DecisionRequest,
  actor: Actor,
): Promise<StoredReview> {
  return store.transaction(async (records) => {
    const review = await records.reviews.lock(id);
    const findings = admitDecision(request, actor, await readRecord(records, review));
    const decision = { ...request, findings, ...attributedTo(actor) };
    if (!(await storeDecision(records, review, decision))) throw new Refusal('conflict', 'Someone else decided first.');
    if (request.action !== 'override') {
      await records.outbox.add(review, { kind: 'signal', signal: { wait: review.wait } });
      return review;
    }
    const reason = `Overridden, not reviewed. ${actor.name}: ${request.reason}`;
    return waitOrEnd(records, config, review, 'overridden', {
      status: 'done',
      gate: 'pass',
      overridden: true,
      reason,
    });
  });
}

/** Records a person's decision and tells the workflow. Returns the review to watch, which after a retry is a new one. */
export async function decide(
  service: Service,
  review: StoredReview,
  request: DecisionRequest,
  actor: Actor,
): Promise<StoredReview> {
  const next = await (request.action === 'retry'
    ? service.run(scopeOf(review), retry, review, request, actor)
    : service.run(scopeOf(review), recordDecision, review.id, request, actor));
  service.log.info({ review: review.id, action: request.action, by: actor.name }, 'decision recorded');
  await deliver(service, next.id);
  return next;
}

export async function cancelReview(
  service: Service,
  { id, project }: StoredReview,
  actor: Actor,
): Promise<StoredReview> {
  const cancelled = await service.store.transaction(async (records) => {
    const review = await records.reviews.lock(id);
    if (review.status === 'cancelled') return review;
    if (isOver(review) && !review.autoRetry) {
      const successor = await successorOf(records, review, await records.reviews.spec(id));
      const next = review.gate === 'incomplete' && successor?.isRetry ? successor.id : undefined;
      const message = `The review has already ended, with gate ${review.gate}.`;
      throw new Refusal('conflict', next ? `${message} It was retried as ${next}.` : message, undefined, next);
    }
    if (review.stage === 'decision')
      throw new Refusal('conflict', 'A decision is being carried out. Read the review again.');
    await records.audit.add({ ...attributedTo(actor), action: 'cancel', project, about: id, detail: '' });
    return cancel(records, service.config, review, `Cancelled by ${actor.name}.`, null);
  });
  await deliver(service, id);
  return cancelled;
}
