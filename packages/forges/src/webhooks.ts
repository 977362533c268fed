import { type ForgeSettings, Refusal } from '@tribunal/core';
import { adapterFor } from './adapters.ts';
import type { Delivery, WebhookEvent } from './delivery.ts';

/** Refuses a delivery that the forge did not send. Null for an event that calls for nothing. */
export function readWebhook(settings: ForgeSettings, secret: string, delivery: Delivery): WebhookEvent | null {
  const adapter = adapterFor(settings);
  if (adapter.isAuthentic(secret, delivery)) return adapter.readEvent(delivery);
  throw new Refusal('unauthenticated', "The signature does not match. Check the webhook's secret on both sides.");
}
