import { type AnnouncementRef, messageOf, plural, reviewInput } from '@tribunal/core';
import { unmetered } from '@tribunal/pool';
import type { OutboxMessage } from '@tribunal/store';
import { digestOf } from '@tribunal/targets';
import { type Service, temporalAnswers, withTemporalDeadline } from '../service.ts';
import { announcementId, syncTargetId } from './workflow-inputs.ts';

/** Reviews whose messages are sent again at once. */
const resentAtOnce = 50;
const longestPauseMs = 60_000;

/** Temporal takes 64 bytes of a fairness key. */
const fairnessKeyOf = (project: string) => (project.length <= 64 ? project : digestOf(project));

async function send({ store, temporal }: Service, { reviewId, project, message }: OutboxMessage): Promise<unknown> {
  const { taskQueue } = store;
  const once = { taskQueue, workflowIdReusePolicy: 'REJECT_DUPLICATE' } as const;
  switch (message?.kind) {
    case 'start': {
      const [review, spec] = await Promise.all([store.reviews.get(reviewId), store.reviews.spec(reviewId)]);
      if (review.status !== 'queued') return;
      return temporal.workflow.start(review.protocol, {
        ...once,
        workflowId: reviewId,
        args: [reviewInput(reviewId, spec, taskQueue)],
        // Temporal's UI shows this as Markdown, so it holds no text of a submitter's.
        staticSummary: `${review.protocol} review of ${plural(review.target.files, 'file')} in \`${project}\``,
        memo: { project, subject: review.subject, protocol: review.protocol },
        priority: { priorityKey: review.priority, fairnessKey: fairnessKeyOf(project) },
      });
    }
    case 'retry-timer':
      return temporal.workflow.start('autoRetry', {
        ...once,
        workflowId: `${reviewId}.auto-retry`,
        args: [reviewId],
        priority: { fairnessKey: fairnessKeyOf(project) },
      });
    case 'signal':
      return temporal.workflow.getHandle(reviewId).signal('decision', message.signal);
    case 'wake':
      return temporal.workflow.getHandle(message.follower).signal('predecessorStopped');
    case 'cancel':
      return temporal.workflow.getHandle(reviewId).cancel();
    case 'nudge':
      if (message.proposal.queued)
        await store.workflowInputs.add({ id: syncTargetId(message.proposal), project }, message.proposal);
      return temporal.workflow.signalWithStart('attend', {
        taskQueue,
        workflowId: reviewId,
        args: [message.proposal],
        signal: 'nudge',
        signalArgs: [message.nudge],
        priority: { fairnessKey: fairnessKeyOf(project) },
      });
    case 'search':
      return temporal.workflow.start('findPullRequests', {
        ...once,
        workflowId: reviewId,
        args: [message.search],
        priority: { fairnessKey: fairnessKeyOf(project) },
      });
    case 'announce': {
      const { announcement } = message;
      const workflowId = announcementId(announcement);
      await store.workflowInputs.add({ id: workflowId, project }, announcement);
      const named: AnnouncementRef = { event: announcement.event, review: { id: reviewId } };
      return temporal.workflow.start('announce', { ...once, workflowId, args: [named] });
    }
    default:
      throw new Error('The message cannot be read.');
  }
}

/** Stops at the first message that Temporal could not be told, and returns it with those behind it. */
async function sendInOrder(service: Service, entries: readonly OutboxMessage[]): Promise<OutboxMessage[]> {
  for (const [index, entry] of entries.entries()) {
    try {
      await withTemporalDeadline(service, () => send(service, entry));
    } catch (error) {
      // Imported late, since the processes of the pool load this file and never need Temporal.
      const { WorkflowExecutionAlreadyStartedError, WorkflowNotFoundError } = await import('@temporalio/client');
      if (!(error instanceof WorkflowExecutionAlreadyStartedError || error instanceof WorkflowNotFoundError)) {
        const kind = entry.message?.kind ?? 'message';
        service.log.warn({ review: entry.reviewId, error: messageOf(error) }, `${kind} not sent yet`);
        return entries.slice(index);
      }
    }
    await service.store.outbox.sent(entry);
  }
  return [];
}

/**
 * Sends one review's messages, each of which is safe to send twice, and returns those that are left. The messages to
 * its workflow keep their order. A message to any other workflow neither waits nor holds up.
 */
export async function sendAll(service: Service, reviewId: string): Promise<OutboxMessage[]> {
  const entries = await service.store.outbox.unsent({ reviewId });
  const standsAlone = ({ message }: OutboxMessage) =>
    !message || ['announce', 'wake', 'retry-timer'].includes(message.kind);
  const lanes = [entries.filter((entry) => !standsAlone(entry)), ...entries.filter(standsAlone).map((one) => [one])];
  return (await Promise.all(lanes.map((lane) => sendInOrder(service, lane)))).flat();
}

/** Sends what was left in the outbox before a time. What fails is put off for ever longer, behind all the rest. */
export async function resend(service: Service, before: string, stop: AbortSignal): Promise<void> {
  const { outbox } = service.store;
  async function resendFor(reviewId: string): Promise<void> {
    for (const entry of await sendAll(service, reviewId)) {
      const pauseMs = Math.min(1_000 * 2 ** entry.failures, longestPauseMs);
      await outbox.putOff(entry, new Date(Date.now() + pauseMs).toISOString());
    }
  }
  while (!stop.aborted) {
    const due = await outbox.due(before, resentAtOnce);
    // An outage is no message's fault, so none is put off for it.
    if (due.length === 0 || !(await temporalAnswers(service))) return;
    await Promise.all(due.map(resendFor));
  }
}

async function deliverNow(service: Service, reviewId: string): Promise<void> {
  const { store, log } = service;
  try {
    const left = await sendAll(service, reviewId);
    if (!left.some(({ message }) => message?.kind === 'start')) return;
    await store.transaction(async (records) => {
      const review = await records.reviews.lock(reviewId);
      if (review.status !== 'queued') return;
      const reason = 'Temporal is unreachable. The review is stored, and starts as soon as Temporal is back.';
      await records.reviews.update(review, { reason });
      await records.events.add(review, { key: 'delayed', type: 'notice', message: reason });
    });
  } catch (error) {
    log.warn({ review: reviewId, error: messageOf(error) }, 'delivery left to the reconciler');
  }
}

/** Tells Temporal what was just written about a review. If that fails, the reconciler will. */
export async function deliver(service: Service, reviewId: string): Promise<void> {
  if (service.deliverLater) service.deliverLater(reviewId);
  else await unmetered(() => deliverNow(service, reviewId));
}
