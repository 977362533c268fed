import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@tribunal/core';
import { sendAll } from '../background/outbox-dispatcher.ts';
import type { Service } from '../service.ts';
import { requestSync } from './sync.ts';
import { syncWorkflowId } from './sync-context.ts';

const timeoutMs = 60_000;

/**
 * Waits until each pull request of a review shows its present state, for a process that is about to stop. Returns
 * false if that has not happened within a minute. The sync stays in Temporal, and goes on when a worker next runs.
 */
export async function flushPublishing(service: Service, reviewId: string, interrupted: AbortSignal): Promise<boolean> {
  const { store, temporal, log } = service;
  const links = (await store.submissions.ofReview(reviewId)).flatMap(({ link }) => link ?? []);
  const targets = new Map(links.map(({ proposal }) => [syncWorkflowId(service, proposal), proposal]));
  const { connection, workflow } = temporal;
  const deadline = Date.now() + timeoutMs;
  try {
    for (const [id, target] of targets) {
      // An earlier run of the workflow must not be taken for this one.
      let isHeard = await requestSync(service, target, {});
      for (let pauseMs = 250; !isHeard; pauseMs = Math.min(pauseMs * 2, 4_000)) {
        if (Date.now() > deadline) throw new Error('Temporal did not take the request.');
        await sleep(pauseMs, undefined, { signal: interrupted });
        isHeard = (await sendAll(service, id)).length === 0;
      }
      const ended = () => workflow.getHandle(id).result();
      await connection.withAbortSignal(interrupted, () => connection.withDeadline(deadline, ended));
    }
    return true;
  } catch (error) {
    log.warn({ review: reviewId, error: messageOf(error) }, 'publishing did not finish');
    return false;
  }
}
