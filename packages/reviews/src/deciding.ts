import {
  type Actor,
  admitDecision,
  type Decision,
  type DecisionRequest,
  isOver,
  Refusal,
  settingsFor,
} from '@tribunal/core';
import { now, type Records, type StoredReview } from '@tribunal/store';
import { loadChange, Snapshots } from '@tribunal/targets';
import { admit } from './admission.ts';
import { seatReview } from './briefing.ts';
import { deliver } from './courier.ts';
import { readingKey } from './keys.ts';
import { traceLineage } from './lineage.ts';
import { readRecord } from './record.ts';
import type { Service } from './service.ts';
import { readSubject } from './subjects.ts';
import { cancel, comeToRest, greet } from './transitions.ts';

type Ruled = Pick<Decision, 'action' | 'reason' | 'findings' | 'by'>;

/** Lets a decision compete for its row, in a transaction that has locked the review. Returns whether it won. */
export async function enterDecision(records: Records, review: StoredReview, ruled: Ruled): Promise<boolean> {
  const { action, reason, findings, by } = ruled;
  const slot = action === 'retry' || action === 'override' ? action : review.wait;
  const decision = { action, reason, findings, by, at: now(), review: review.id, digest: review.target.digest };
  if (!(await records.decisions.claim(review, slot, decision))) return false;

  const deed = [action, ...findings].join(' ');
  await records.events.add(review, { key: `decision-${slot}`, type: 'decision', message: `${by}: ${deed}. ${reason}` });
  await records.audit.add({
    by,
    action,
    project: review.project,
    about: review.id,
    detail: [...findings, reason].join(' '),
  });
  if (slot === review.wait) {
    await records.reviews.update(review, {
      status: 'running',
      stage: 'decision',
      gate: null,
      waitingOn: null,
      reason: null,
    });
  }
  return true;
}

/** The old content and policy, with today's seats and budgets: those are what an operator mends after an outage. */
async function renewedBrief({ config, store }: Service, review: StoredReview) {
  const old = await store.reviews.brief(review.id);
  const policy = { ...old.policy, budget: settingsFor(config, review.project).policy.budget };
  const { seats, independence } = seatReview(config, review.project, { ...old, policy });
  const brief = { ...old, policy, seats, independence, limits: config.limits };
  const change = await loadChange(new Snapshots(store.objects(review.project)), old.target);
  return { ...brief, readingKey: readingKey(brief, change) };
}

async function retry(
  service: Service,
  found: StoredReview,
  request: DecisionRequest,
  actor: Actor,
): Promise<StoredReview> {
  const { config, store } = service;
  const { project, subject, priority } = found;
  admitDecision(request, actor, await readRecord(store, found));
  const brief = await renewedBrief(service, found);

  return store.transaction(async (records) => {
    await records.reviews.lockProject(project);
    const review = await records.reviews.lock(found.id);
    const record = await readRecord(records, review);
    admitDecision(request, actor, record);
    const { latest, ofSubject } = await readSubject(records, project, subject, brief.protocol);
    const lineage = await traceLineage(records, project, brief, {
      predecessors: [review, ...latest],
      ofSubject,
      keepsDecisions: false,
      retrying: true,
    });
    const next = await admit(records, config, { project, subject, priority, brief }, lineage);

    if (await enterDecision(records, review, { ...request, by: actor.name })) {
      // The submissions go with it, so that callbacks, statuses and the ban on self-approval do too.
      for (const { id, reviewId, superseded, ...submission } of record.submissions) {
        const copy = await records.submissions.add(next, { ...submission, late: submission.late || superseded });
        if (superseded) await records.submissions.supersede([copy.id]);
        else await greet(records, next, copy);
      }
    }
    return next;
  });
}

async function settle(
  { config, store }: Service,
  id: string,
  request: DecisionRequest,
  actor: Actor,
): Promise<StoredReview> {
  return store.transaction(async (records) => {
    const review = await records.reviews.lock(id);
    const findings = admitDecision(request, actor, await readRecord(records, review));
    const ruled = { ...request, findings, by: actor.name };
    if (!(await enterDecision(records, review, ruled))) throw new Refusal('conflict', 'Someone else decided first.');
    if (request.action !== 'override') {
      await records.outbox.add(review, { kind: 'signal', signal: { ...ruled, wait: review.wait } });
      return review;
    }
    const reason = `Overridden, not reviewed. ${actor.name}: ${request.reason}`;
    return comeToRest(records, config, review, 'overridden', {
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
    ? retry(service, review, request, actor)
    : settle(service, review.id, request, actor));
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
    if (isOver(review)) throw new Refusal('conflict', `The review has already ended, with gate ${review.gate}.`);
    if (review.stage === 'decision')
      throw new Refusal('conflict', 'A decision is being carried out. Read the review again.');
    await records.audit.add({ by: actor.name, action: 'cancel', project, about: id, detail: '' });
    return cancel(records, service.config, review, `Cancelled by ${actor.name}.`, null);
  });
  await deliver(service, id);
  return cancelled;
}
