import { Refusal } from '@tribunal/core';
import type { StoredReview } from '@tribunal/store';
import { patchBetween, Snapshots } from '@tribunal/targets';
import type { Service } from '../service.ts';
import { readRecord } from './record.ts';

export async function patchOf({ store }: Service, review: StoredReview): Promise<Buffer> {
  const { spec, ledger } = await readRecord(store, review);
  if (ledger.revision === spec.target.head) {
    throw new Refusal('not-found', `Review ${review.id} has no patch, because no fix round has edited anything.`);
  }
  const snapshots = new Snapshots(store.objects(review.project));
  return patchBetween(snapshots, spec.target.head, ledger.revision, spec.target.type === 'diff');
}
