import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, Refusal } from '@tribunal/core';
import { TooHeavy } from '@tribunal/pool';
import type { Service } from './service.ts';

/** An error that comes back this often while the store is up is a fault of the work itself. */
const attemptsWhileStoreIsUp = 4;
const pauseMs = 500;

export class StoreUnavailable extends Error {}

/**
 * Tells an outage of the store from a fault. It waits an outage out for `waitMs`, and then throws `StoreUnavailable`.
 * Any other error that it throws is final.
 */
export async function retryingStore<Result>(
  { store }: Service,
  work: () => Promise<Result>,
  waitMs = 0,
): Promise<Result> {
  const deadline = Date.now() + waitMs;
  for (let attempts = 1; ; await sleep(pauseMs)) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refusal || error instanceof StoreUnavailable || error instanceof TooHeavy) throw error;
      if (!(await store.health.outageBehind(error))) {
        if (++attempts > attemptsWhileStoreIsUp) throw error;
      } else if (Date.now() >= deadline) throw new StoreUnavailable(messageOf(error));
    }
  }
}

/** For work inside a model call, where giving up on the store would lose turns that are paid for. */
export const holdingReply = <Result>(service: Service, work: () => Promise<Result>): Promise<Result> =>
  retryingStore(service, work, 15 * 60_000);
