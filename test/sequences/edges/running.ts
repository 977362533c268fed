// What the stand-ins of this folder share with the engine.
import { AsyncLocalStorage } from 'node:async_hooks';

export const running = new AsyncLocalStorage();
export const busy = new Set();
export const crashes = [];
/** The engine sets these. `onProgress` is called when a piece of work ends or begins to hang. */
export const hooks = { activities: {}, converse() {}, onProgress() {} };

export function track(work) {
  const done = () => {
    busy.delete(work);
    hooks.onProgress();
  };
  busy.add(work);
  work.then(done, done);
  return work;
}

/** Keeps a model's turn from ending until its review is cancelled. */
export function hang(signal) {
  const { execution } = running.getStore();
  execution.hanging = (execution.hanging ?? 0) + 1;
  hooks.onProgress();
  return new Promise((_, reject) => {
    const end = () => {
      execution.hanging -= 1;
      reject(signal.reason);
    };
    if (signal.aborted) end();
    else signal.addEventListener('abort', end, { once: true });
  });
}
