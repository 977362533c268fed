import { isOver } from '@tribunal/core';
import type { Service } from '../service.ts';
import type { LedgerVersion } from './ledger-repository.ts';

/** Shows that a stage has begun. Returns false if the review is already over. */
export function enterStage(
  { store, log }: Service,
  { owner, version }: LedgerVersion,
  stage: string,
  message: string,
): Promise<boolean> {
  return store.transaction(async (records) => {
    const review = await records.reviews.lock(owner.id);
    if (isOver(review)) return false;
    // When Temporal runs a step again, the review has moved on, and must not be set back.
    if (await records.events.add(owner, { key: `${stage}-${version}`, type: 'stage', stage, message })) {
      await records.reviews.update(review, { status: 'running', stage, reason: null });
      log.info({ review: owner.id, stage }, message);
    }
    return true;
  });
}

export async function leaveStage(
  { store, metrics }: Service,
  { owner, version }: LedgerVersion,
  stage: string,
): Promise<void> {
  const began = await store.events.timeOf(owner.id, `${stage}-${version}`);
  if (began) metrics.stageSeconds.observe({ stage }, (Date.now() - Date.parse(began)) / 1_000);
}
