import { deserialize, serialize } from 'node:v8';
import { chargeFor, isMetered, type ProcessPool, withinAllowance } from '@tribunal/pool';
import { LRUCache } from 'lru-cache';
import { deliver } from '../background/outbox-dispatcher.ts';
import type { Job, RunJob, Service } from '../service.ts';
import { jobs } from './list.ts';
import { type Effect, type Outcome, type Task, unpackError } from './messages.ts';

export type JobPool = ProcessPool<Task, Outcome>;

const names = new Map(Object.entries(jobs).map(([name, job]): [Job, string] => [job, name]));

async function apply(service: Service, effect: Effect): Promise<void> {
  if ('reviewId' in effect) {
    return effect.kind === 'deliver'
      ? deliver(service, effect.reviewId)
      : service.store.changes.announce(effect.reviewId);
  }
  const owner = effect.path.slice(0, -1).reduce<object>((outer, key) => Reflect.get(outer, key), service[effect.kind]);
  Reflect.apply(Reflect.get(owner, effect.path.at(-1) ?? ''), owner, effect.args);
}

/** Runs a light job on the event loop, and a heavy one in the pool. */
export function jobRunner(current: () => { service: Service; secrets: readonly string[] }, pool: JobPool): RunJob {
  const heavy = new LRUCache<string, true>({ max: 10_000 });

  return async ({ project, review, isHeavy, signal }, job, ...args) => {
    const { service, secrets } = current();
    const name = names.get(job);
    if (!name) throw new Error(`${job.name} is not in the list of jobs.`);
    // Inside another job, it is a part of that one.
    if (isMetered()) return job(service, ...args);

    const key = `${name} ${review}`;
    const light = !isHeavy && !heavy.has(key) && (await withinAllowance(async () => job(service, ...chargeFor(args))));
    if (light) return light.result;
    if (review) heavy.set(key, true);

    const { store, config, embedded = false } = service;
    const task = { job: name, args: serialize(args), store: store.location, config, embedded, secrets };
    const outcome = await pool.run(project, task, signal);
    for (const effect of outcome.effects) await apply(service, effect);
    if ('error' in outcome) throw unpackError(outcome.error);
    return deserialize(outcome.result);
  };
}
