import { type ModelHealth, type ModelSettings, recentRun } from '@tribunal/core';
import type { Records } from '@tribunal/store';
import { digestOf } from '@tribunal/targets';
import { stringify as inKeyOrder } from 'safe-stable-stringify';

/** A model that the operator has set up anew starts with a clean record. A seat's own effort makes no new model. */
export function healthKey(model: ModelSettings & { name: string }): string {
  const { effort, fallback, env, envNames, ...settings } = model as Record<string, unknown>;
  return digestOf(inKeyOrder(settings));
}

export async function healthOf(
  { modelHealth }: Records,
  model: ModelSettings & { name: string },
): Promise<ModelHealth | undefined> {
  return recentRun(await modelHealth.find(healthKey(model)), Date.now());
}
