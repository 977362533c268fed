import { Context } from '@temporalio/activity';

/** Each is a write in Temporal, and hundreds of calls may think for minutes. So only young work has one every second. */
const eagerBeats = 5;

/** Heartbeats tell Temporal that the worker lives, and are how cancellation reaches an activity. A local one has none. */
export async function withHeartbeat<Result>(work: (cancelled: AbortSignal) => Promise<Result>): Promise<Result> {
  const context = Context.current();
  if (context.info.isLocal) return work(context.cancellationSignal);
  let beats = 0;
  function beat() {
    context.heartbeat();
    beats += 1;
    timer = setTimeout(beat, beats < eagerBeats ? 1_000 : 3_000);
  }
  let timer = setTimeout(beat, 1_000);
  try {
    return await work(context.cancellationSignal);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The least time between two heartbeats that are really sent. Temporal Cloud bills each one, so it
 * gets as few as the shortest `heartbeatTimeout`, of ten seconds, safely allows.
 */
export const heartbeatIntervalMs = (address = ''): number =>
  /\.(tmprl\.cloud|api\.temporal\.io)(:\d+)?$/i.test(address) ? 5_000 : 1_000;
