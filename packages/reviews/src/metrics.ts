import { type Actor, type Config, isFailing, reaches } from '@tribunal/core';
import type { Store } from '@tribunal/store';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { healthOf } from './outages/health.ts';

export type Metrics = ReturnType<typeof createMetrics>;

/** These belong to the process that did the work. Anybody may read them, so no label may name a project. */
export function createMetrics() {
  const registry = new Registry();
  const registers = [registry];
  const counter = <Label extends string>(name: string, help: string, labelNames: Label[]) =>
    new Counter({ name: `tribunal_${name}_total`, help, labelNames, registers });

  return {
    registry,
    verdicts: counter('verdicts', 'Verdicts reached', ['protocol', 'verdict', 'gate']),
    tokens: counter('tokens', 'Tokens billed; cached and cache_write are parts of input', ['model', 'kind']),
    providerErrors: counter('provider_errors', 'Failed model calls', ['model', 'kind']),
    modelCalls: counter('model_calls', 'Attempts at a question, by how they ended', ['model', 'outcome']),
    fallbacks: counter('fallback_answers', "Questions that a fallback answered in a model's place", [
      'model',
      'fallback',
    ]),
    stageSeconds: new Histogram({
      name: 'tribunal_stage_seconds',
      help: 'Time from the start of a stage to its end, queueing included',
      labelNames: ['stage'],
      buckets: [0.1, 1, 5, 15, 30, 60, 120, 300, 600, 1_800, 3_600],
      registers,
    }),
  };
}

async function healthGauges(store: Store, { models }: Config): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string) =>
    new Gauge({ name: `tribunal_model_${name}`, help, labelNames: ['model'], registers: [registry] });
  const up = gauge('up', '0 from five failed calls in a row until the next reply');
  const failures = gauge('failures_in_a_row', 'Calls that have failed since its last reply');
  for (const [name, settings] of Object.entries(models)) {
    const health = await healthOf(store, { ...settings, name });
    up.set({ model: name }, Number(!isFailing(health)));
    failures.set({ model: name }, health?.failures ?? 0);
  }
  return registry;
}

/** The queue's gauges are by project for a token, as far as it reaches, and of all projects together without one. */
export async function scrape(
  { store, config, metrics }: { store: Store; config: Config; metrics: Metrics },
  reader: Actor | null,
): Promise<string> {
  const queue = new Registry();
  const gauge = (name: string, help: string) =>
    new Gauge({ name: `tribunal_${name}`, help, labelNames: ['project', 'status'], registers: [queue] });
  const depth = gauge('queue_depth', 'Reviews that are queued, running or waiting');
  const age = gauge('queue_age_seconds', 'Age of the oldest of them');
  // If the store is down, the other metrics are still served.
  const rows = await store.reviews.backlog().catch(() => []);
  // The oldest comes last, so that its age is the one that remains when projects are added up.
  for (const { project, status, count, oldest } of rows.toSorted((a, b) => b.oldest.localeCompare(a.oldest))) {
    if (reader && !reaches(reader, project)) continue;
    const labels = reader ? { project, status } : { status };
    depth.inc(labels, count);
    age.set(labels, (Date.now() - Date.parse(oldest)) / 1_000);
  }
  const awaiting = gauge('awaiting_retry', 'Incomplete reviews that wait to be retried by themselves');
  if (!reader) awaiting.set(0);
  for (const { project, count } of await store.reviews.awaitingRetry().catch(() => []))
    if (!reader || reaches(reader, project)) awaiting.inc(reader ? { project } : {}, count);
  const health = await healthGauges(store, config).catch(() => new Registry());
  return Registry.merge([queue, health, metrics.registry]).metrics();
}
