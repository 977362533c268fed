import { type Learning, learningsOf } from '@tribunal/core';
import type { Service } from '../service.ts';

/** The learnings from one page of a project's reviews, newest first. */
export async function learningsPage({ store }: Service, project: string, cursor: string | undefined) {
  const { items: reviews, next } = await store.reviews.page(
    { project, order: 'newest', limit: 200, ...(cursor && { cursor }) },
    null,
  );
  const items: Learning[] = [];
  for (const { id } of reviews) {
    const stored = await store.ledgers.find(id);
    if (stored) items.push(...learningsOf(id, stored.ledger));
  }
  return { items, next };
}
