// When a model that keeps failing is passed over, and when it is tried again. Times are in milliseconds.
import { milliseconds } from '../config/duration.ts';
import { defaultCooldown, type ModelSettings } from '../config/model.ts';
import type { ModelTrouble } from './trouble.ts';

/** A model's run of failures. Any reply ends it. */
export interface ModelHealth {
  failures: number;
  why: ModelTrouble;
  firstAt: number;
  lastAt: number;
  /** Until when it is passed over; 0 if it has not been. */
  until: number;
  /** A question has used up all its attempts, so this is more than a blip. */
  gaveUp: boolean;
}

const failuresInARow = 5;
const longestCooldowns = 20;
/** A run that nothing has added to for so long says nothing about the model now. */
const forgottenMs = 60 * 60_000;

type Settings = Pick<ModelSettings, 'cooldown'>;

export const recentRun = (health: ModelHealth | undefined, now: number): ModelHealth | undefined =>
  health && now - health.lastAt < forgottenMs ? health : undefined;

export const isFailing = (health: ModelHealth | undefined): boolean => (health?.failures ?? 0) >= failuresInARow;

export const isPassedOver = (health: ModelHealth | undefined, now: number): boolean => now < (health?.until ?? 0);

/** Passes a failing model over anew, unless it still is. The longer it has been failing, the longer the pause. */
export function paused(health: ModelHealth, { cooldown }: Settings, now: number, retryAfterMs = 0): ModelHealth {
  const shortest = milliseconds(cooldown ?? defaultCooldown);
  if (shortest === 0 || !isFailing(health) || isPassedOver(health, now)) return health;
  const pause = Math.min(Math.max(shortest, (now - health.firstAt) / 2), shortest * longestCooldowns);
  return { ...health, until: now + Math.ceil(Math.max(pause, Math.min(retryAfterMs, forgottenMs))) };
}

export function afterFailure(
  before: ModelHealth | undefined,
  model: Settings,
  { why, gaveUp, retryAfterMs }: Pick<ModelHealth, 'why' | 'gaveUp'> & { retryAfterMs?: number | undefined },
  now: number,
): ModelHealth {
  const run = recentRun(before, now) ?? { failures: 0, firstAt: now, until: 0, gaveUp: false };
  const failed = { ...run, failures: run.failures + 1, why, lastAt: now, gaveUp: run.gaveUp || gaveUp };
  return paused(failed, model, now, retryAfterMs);
}
