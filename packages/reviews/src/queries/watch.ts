import { once } from 'node:events';
import type { Store } from '@tribunal/store';

export interface WatchOptions {
  seconds: number;
  signal: { aborted: boolean };
  /** How soon a change made by another process is noticed. This process's own are noticed at once. */
  pollMs?: number;
}

/** Reads until `enough` holds, the time is up or the signal fires, and returns the last reading. */
export async function watch<Reading>(
  store: Store,
  reviewId: string,
  { read, enough }: { read(): Promise<Reading>; enough(reading: Reading): boolean },
  { seconds, signal, pollMs = 400 }: WatchOptions,
): Promise<Reading> {
  const deadline = Date.now() + seconds * 1_000;
  for (;;) {
    // Listening starts before reading, so that no change falls between the two.
    const round = new AbortController();
    const changed = once(store.changes, reviewId, { signal: round.signal }).catch(() => {});
    const timer = setTimeout(() => round.abort(null), Math.max(0, Math.min(pollMs, deadline - Date.now())));
    try {
      const reading = await read();
      if (enough(reading) || signal.aborted || Date.now() >= deadline) return reading;
      await changed;
    } finally {
      clearTimeout(timer);
      round.abort(null);
    }
  }
}
