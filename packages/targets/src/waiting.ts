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
