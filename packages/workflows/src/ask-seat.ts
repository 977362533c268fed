import {
  ActivityFailure,
  type ActivityOptions,
  ApplicationFailure,
  isCancellation,
  sleep,
  TimeoutFailure,
} from '@temporalio/workflow';
import type { ModelCallFailure, SeatFailure, SeatRoute } from '@tribunal/core';

/** Parts that one seat has in flight, which bounds a review's share of a queue and of a history. */
const window = 8;
/** After this many failed parts a seat is asked no more. */
const failuresTolerated = 3;
/** A worker that dies or stops is not the seat's fault, so it costs no attempt, up to this many times. */
const interruptionsTolerated = 5;

const typeOf = (cause: unknown) => (cause instanceof ApplicationFailure ? (cause.type as ModelCallFailure) : undefined);

const wasInterrupted = (cause: unknown) =>
  typeOf(cause) === 'Interrupted' || (cause instanceof TimeoutFailure && cause.timeoutType === 'HEARTBEAT');

export const modelCallOptions = (route: Omit<SeatRoute, 'seat' | 'model'>): ActivityOptions => ({
  taskQueue: route.queue,
  // The activity keeps the model's own deadline, and needs a moment more to say so.
  startToCloseTimeout: route.timeoutMs + 60_000,
  heartbeatTimeout: '10s',
  retry: { maximumAttempts: route.attempts, initialInterval: '500ms', maximumInterval: '30s' },
});

/** Puts a part to one model, and returns further parts. */
type Call = (part: string) => Promise<string[]>;

/** Has one seat answer every part of a step, and returns the parts that it failed. It has a call for each of its models. */
export async function askSeat(seat: string, parts: readonly string[], ...calls: Call[]): Promise<SeatFailure[]> {
  const unasked = [...parts];
  const failures: SeatFailure[] = [];
  /** The models that are not asked again in this step. The last one always is. */
  const away = new Set<Call>();

  async function answer(part: string, models = calls, interruptions = 0): Promise<void> {
    const [call, ...fallbacks] = models.filter((model) => !away.has(model));
    if (!call) return;
    try {
      unasked.unshift(...(await call(part)));
    } catch (error) {
      if (isCancellation(error) || !(error instanceof ActivityFailure)) throw error;
      if (wasInterrupted(error.cause) && interruptions < interruptionsTolerated) {
        await sleep('1s');
        return answer(part, models, interruptions + 1);
      }
      const type = typeOf(error.cause);
      if (fallbacks.length > 0 && (type === 'ModelAway' || type === 'ModelDeclined')) {
        if (type === 'ModelAway') away.add(call);
        return answer(part, fallbacks);
      }
      const reason = (error.cause ?? error).message.slice(0, 500);
      failures.push({ seat, part, reason, fatal: type === 'BudgetSpent' || type === 'Fault' });
    }
  }

  async function work(): Promise<void> {
    while (failures.length < failuresTolerated) {
      const part = unasked.shift();
      if (part === undefined) return;
      await answer(part);
    }
  }

  await Promise.all(Array.from({ length: Math.min(window, parts.length) }, work));
  return failures;
}
