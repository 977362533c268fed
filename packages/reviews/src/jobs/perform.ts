// The side of a process of the pool. It does one job at a time, on a connection of its own to the store.
import { deserialize, serialize } from 'node:v8';
import { redactor } from '@tribunal/agents';
import { Store } from '@tribunal/store';
import type { Job, Service } from '../service.ts';
import { jobs } from './list.ts';
import { type Effect, type Outcome, packError, type Task } from './messages.ts';

let current: Omit<Task, 'args'>;
let effects: Effect[] = [];
let service: Service | undefined;

/** Stands in for an object whose methods return nothing, and notes each call. */
const recorder = <Target>(kind: 'log' | 'metrics', path: string[] = []): Target =>
  new Proxy(() => {}, {
    get: (_, key) => recorder(kind, [...path, String(key)]),
    apply: (_, __, args) => void effects.push({ kind, path, args }),
  }) as Target;

async function openService(): Promise<Service> {
  const opened: Service = {
    get config() {
      return current.config;
    },
    embedded: current.embedded,
    store: await Store.join(current.store, (reviewId) => effects.push({ kind: 'changed', reviewId })),
    get temporal(): never {
      throw new Error('A job cannot call Temporal.');
    },
    deliverLater: (reviewId) => void effects.push({ kind: 'deliver', reviewId }),
    log: recorder('log'),
    metrics: recorder('metrics'),
    redact: (value) => redactor(current.secrets)(value),
    run: (_scope, job, ...args) => job(opened, ...args),
  };
  return opened;
}

export async function perform({ args, ...task }: Task): Promise<Outcome> {
  [current, effects] = [task, []];
  try {
    service ??= await openService();
    const result = await (jobs[task.job] as Job<unknown[]>)(service, ...deserialize(args));
    return { result: serialize(result), effects };
  } catch (error) {
    return { error: packError(error), effects };
  }
}
