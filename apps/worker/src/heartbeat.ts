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
