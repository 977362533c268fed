import { Context } from '@temporalio/activity';

/** Heartbeats tell Temporal that the worker lives, and are how cancellation reaches an activity. */
export async function withHeartbeat<Result>(work: (cancelled: AbortSignal) => Promise<Result>): Promise<Result> {
  const context = Context.current();
  const timer = setInterval(() => context.heartbeat(), 1_000);
  try {
    return await work(context.cancellationSignal);
  } finally {
    clearInterval(timer);
  }
}

/**
 * How often a heartbeat is really sent, and so how long a cancellation can take. Temporal Cloud bills each one, so it
 * gets as few as the shortest `heartbeatTimeout`, of ten seconds, safely allows.
 */
export const heartbeatIntervalMs = (address = ''): number =>
  /\.(tmprl\.cloud|api\.temporal\.io)(:\d+)?$/i.test(address) ? 5_000 : 1_000;
