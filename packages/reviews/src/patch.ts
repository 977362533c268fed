import { Refusal } from '@tribunal/core';
import type { StoredReview } from '@tribunal/store';
import { patchBetween, Snapshots } from '@tribunal/targets';
import { readRecord } from './record.ts';
import type { Service } from './service.ts';

export async function patchOf({ store }: Service, review: StoredReview): Promise<Buffer> {
  const { brief, ledger } = await readRecord(store, review);
  if (ledger.revision === brief.target.head) {
    throw new Refusal('not-found', `Review ${review.id} has no patch, because no fix round has edited anything.`);
  }
  const snapshots = new Snapshots(store.objects(review.project));
  return patchBetween(snapshots, brief.target.head, ledger.revision, brief.target.type === 'diff');
}
