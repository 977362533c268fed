import { type Actor, reaches } from '@tribunal/core';
import type { Store } from '@tribunal/store';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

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
    stageSeconds: new Histogram({
      name: 'tribunal_stage_seconds',
      help: 'Time from the start of a stage to its end, queueing included',
      labelNames: ['stage'],
      buckets: [0.1, 1, 5, 15, 30, 60, 120, 300, 600, 1_800, 3_600],
      registers,
    }),
  };
}

/** The queue's gauges are by project for a token, as far as it reaches, and of all projects together without one. */
export async function scrape(store: Store, metrics: Metrics, reader: Actor | null): Promise<string> {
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
  return Registry.merge([queue, metrics.registry]).metrics();
}
