import { WorkflowExecutionAlreadyStartedError, WorkflowNotFoundError } from '@temporalio/client';
import { messageOf, reviewInput } from '@tribunal/core';
import type { Letter } from '@tribunal/store';
import { digestOf } from '@tribunal/targets';
import { promptly, type Service } from './service.ts';

/** Temporal takes 64 bytes of a fairness key. */
const fairnessKeyOf = (project: string) => (project.length <= 64 ? project : digestOf(project));

async function send({ store, temporal }: Service, { reviewId, project, message }: Letter): Promise<unknown> {
  const { taskQueue } = store;
  const once = { taskQueue, workflowIdReusePolicy: 'REJECT_DUPLICATE' } as const;
  switch (message.kind) {
    case 'start': {
      const [review, brief] = await Promise.all([store.reviews.get(reviewId), store.reviews.brief(reviewId)]);
      if (review.status !== 'queued') return;
      return temporal.workflow.start(review.protocol, {
        ...once,
        workflowId: reviewId,
        args: [reviewInput(reviewId, brief, taskQueue)],
        priority: { priorityKey: review.priority, fairnessKey: fairnessKeyOf(project) },
      });
    }
    case 'signal':
      return temporal.workflow.getHandle(reviewId).signal('decision', message.signal);
    case 'cancel':
      return temporal.workflow.getHandle(reviewId).cancel();
    case 'nudge':
      return temporal.workflow.signalWithStart('attend', {
        taskQueue,
        workflowId: reviewId,
        args: [message.proposal],
        signal: 'nudge',
        signalArgs: [message.nudge],
        priority: { fairnessKey: fairnessKeyOf(project) },
      });
    case 'announce': {
      const { announcement } = message;
      return temporal.workflow.start('announce', {
        ...once,
        workflowId: `${reviewId}.${announcement.event}`,
        args: [announcement],
      });
    }
  }
}

/** Every message is safe to send twice. Returns false at the first one that Temporal could not be told. */
export async function sendAll(service: Service, letters: readonly Letter[]): Promise<boolean> {
  for (const letter of letters) {
    try {
      await promptly(service, () => send(service, letter));
    } catch (error) {
      if (!(error instanceof WorkflowExecutionAlreadyStartedError || error instanceof WorkflowNotFoundError)) {
        service.log.warn({ review: letter.reviewId, error: messageOf(error) }, `${letter.message.kind} not sent yet`);
        return false;
      }
    }
    await service.store.outbox.sent(letter);
  }
  return true;
}

/** Tells Temporal what was just written about a review. If that fails, upkeep will. */
export async function deliver(service: Service, reviewId: string): Promise<void> {
  const { store, log } = service;
  try {
    if (await sendAll(service, await store.outbox.unsent({ reviewId }))) return;
    await store.transaction(async (records) => {
      const review = await records.reviews.lock(reviewId);
      if (review.status !== 'queued') return;
      const reason = 'Temporal is unreachable. The review is stored, and starts as soon as Temporal is back.';
      await records.reviews.update(review, { reason });
      await records.events.add(review, { key: 'delayed', type: 'notice', message: reason });
    });
  } catch (error) {
    log.warn({ review: reviewId, error: messageOf(error) }, 'delivery left to upkeep');
  }
}
