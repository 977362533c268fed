import { addAbortListener } from 'node:events';

/**
 * Gives `work` a signal that fires on cancellation, or with the reason `late` once the time is up. `AbortSignal.any`
 * would not do: Node keeps its signal for as long as it has a listener, and the SDKs leave theirs on, prompt and all.
 */
export async function withDeadline<Result>(
  cancelled: AbortSignal,
  { ms, late }: { ms: number; late: () => Error },
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const call = new AbortController();
  const timer = setTimeout(() => call.abort(late()), ms);
  const listener = addAbortListener(cancelled, () => call.abort(cancelled.reason));
  try {
    return await work(call.signal);
  } finally {
    clearTimeout(timer);
    listener[Symbol.dispose]();
  }
}
