import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@tribunal/core';
import type { Service } from './service.ts';

/** An error that comes back this often while the store is up is a fault of the work itself. */
const attemptsWhileStoreIsUp = 4;
const longestOutageMs = 15 * 60_000;

/** Waits out an outage of the store inside an activity, so that a reply which has been paid for is not lost to it. */
export async function retryingStore<Result>({ store }: Service, work: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + longestOutageMs;
  for (let attempts = 1; ; ) {
    try {
      return await work();
    } catch (error) {
      if (await store.isReachable()) attempts += 1;
      if (error instanceof Refusal || attempts > attemptsWhileStoreIsUp || Date.now() > deadline) throw error;
      await sleep(500);
    }
  }
}
