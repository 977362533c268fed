import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Semaphore } from 'es-toolkit';

/** Stops waiting for some work when a signal fires. The work itself goes on. */
export async function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  let stop = () => {};
  const aborted = new Promise<never>((_, reject) => {
    stop = () => reject(signal.reason);
    if (signal.aborted) stop();
  });
  signal.addEventListener('abort', stop);
  try {
    return await Promise.race([aborted, work]);
  } finally {
    signal.removeEventListener('abort', stop);
  }
}

/** Does some work once a slot is free. */
export async function inSlot<Result>(slots: Semaphore, signal: AbortSignal, work: () => Promise<Result>) {
  const acquired = slots.acquire();
  try {
    await unlessAborted(acquired, signal);
    return await work();
  } finally {
    void acquired.then(() => slots.release());
  }
}

/**
 * Loads together whatever is asked for in one turn of the event loop. Callers that wait for nothing else stay in step,
 * so the order in which they ask does not depend on how long a load takes.
 */
export function inBatches<Value>(load: (keys: string[]) => Promise<Map<string, Value>>) {
  const keys: string[] = [];
  let loaded: Promise<Map<string, Value>>;
  return async (key: string): Promise<Value | undefined> => {
    if (keys.length === 0) loaded = nextTurn().then(() => load(keys.splice(0)));
    keys.push(key);
    return (await loaded).get(key);
  };
}
