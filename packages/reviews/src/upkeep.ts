import { setTimeout as sleep } from 'node:timers/promises';
import { WorkflowNotFoundError } from '@temporalio/client';
import { messageOf, type Status } from '@tribunal/core';
import { giveUp } from './concluding.ts';
import { sendAll } from './courier.ts';
import { applyRetention } from './retention.ts';
import { promptly, type Service } from './service.ts';

const roundMs = 2_000;
const retentionMs = 60 * 60_000;
/** Workflows asked about in one round, for each status. A long queue is covered over several rounds. */
const inspectedAtOnce = 20;

async function whyNotRunning(service: Service, id: string): Promise<string | null> {
  if ((await service.store.outbox.unsent({ reviewId: id })).some(({ message }) => message.kind === 'start'))
    return null;
  try {
    const { status } = await promptly(service, () => service.temporal.workflow.getHandle(id).describe());
    return status.name === 'RUNNING' ? null : `Its workflow ended as ${status.name} in Temporal. Retry the review.`;
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return 'Temporal has no record of its workflow. Retry the review.';
    throw error;
  }
}

/** Mends what a crash can leave behind, until the signal fires. Any number of processes may do so at once. */
export async function keepUp(service: Service, signal: AbortSignal): Promise<void> {
  const { store, config, log } = service;
  const cursors = new Map<Status, number>([
    ['queued', 0],
    ['running', 0],
    ['waiting', 0],
  ]);

  async function mend(): Promise<void> {
    const unsent = await store.outbox.unsent({ before: new Date(Date.now() - roundMs).toISOString() });
    if (!(await sendAll(service, unsent))) return;
    for (const [status, cursor] of cursors) {
      const reviews = await store.reviews.inStatus(status, cursor, inspectedAtOnce);
      cursors.set(status, reviews.length < inspectedAtOnce ? 0 : (reviews.at(-1)?.seq ?? 0));
      for (const { id } of reviews) {
        const reason = signal.aborted ? null : await whyNotRunning(service, id);
        if (reason) await giveUp(service, id, reason);
      }
    }
  }

  async function repeat(task: () => Promise<void>, firstMs: number, everyMs: number): Promise<void> {
    for (let pause = firstMs; await sleep(pause, true, { signal }).catch(() => false); pause = everyMs) {
      await task().catch((error) => log.warn({ error: messageOf(error) }, 'upkeep will try again'));
    }
  }

  await Promise.all([repeat(mend, roundMs, roundMs), repeat(() => applyRetention(store, config), 60_000, retentionMs)]);
}
