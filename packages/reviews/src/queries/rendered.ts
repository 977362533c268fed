// Answers that grow with a review, as the bytes that are sent.
import { type Actor, Review } from '@tribunal/core';
import { formats } from '@tribunal/reports';
import type { StoredReview } from '@tribunal/store';
import type { Service } from '../service.ts';
import { patchOf } from './patch.ts';
import { viewOf } from './view.ts';

export async function renderReview(service: Service, review: StoredReview, actor: Actor): Promise<Uint8Array> {
  return Buffer.from(JSON.stringify(Review.encode(await viewOf(service, review, actor))));
}

export async function renderReport(
  service: Service,
  review: StoredReview,
  actor: Actor,
  format: keyof typeof formats,
): Promise<Uint8Array> {
  return Buffer.from(formats[format].render(await viewOf(service, review, actor)));
}

export async function renderPatch(service: Service, review: StoredReview, masked: boolean): Promise<Uint8Array> {
  const patch = await patchOf(service, review);
  return masked ? Buffer.from(await service.redact(patch.toString())) : patch;
}
