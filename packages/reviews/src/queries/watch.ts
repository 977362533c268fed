import type { Store } from '@tribunal/store';

export interface WatchOptions {
  seconds: number;
  /** Any of them ends the wait. */
  signals: readonly AbortSignal[];
  /** Reads this often besides, for a short wait on another process. */
  pollMs?: number;
}

/** Reads at each of a review's events until `enough` holds or the wait is over, and returns the last reading. */
export async function watch<Reading>(
  store: Store,
  reviewId: string,
  { read, enough }: { read(): Promise<Reading>; enough(reading: Reading): boolean },
  { seconds, signals, pollMs = Number.POSITIVE_INFINITY }: WatchOptions,
): Promise<Reading> {
  const deadline = Date.now() + seconds * 1_000;
  let wake = () => {};
  const listener = () => wake();
  const stopListening = store.changes.listen(reviewId, listener);
  for (const signal of signals) signal.addEventListener('abort', listener);
  let timer: NodeJS.Timeout | undefined;
  try {
    for (;;) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const reading = await read();
      if (enough(reading) || signals.some(({ aborted }) => aborted) || Date.now() >= deadline) return reading;
      timer = setTimeout(listener, Math.min(pollMs, deadline - Date.now()));
      await woken;
      clearTimeout(timer);
    }
  } finally {
    stopListening();
    for (const signal of signals) signal.removeEventListener('abort', listener);
  }
}
