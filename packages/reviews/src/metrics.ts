import type { Store } from '@tribunal/store';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export type Metrics = ReturnType<typeof createMetrics>;

/** Counters belong to the process that did the work. The queue's gauges are read from the store at each scrape. */
export function createMetrics(store: Store) {
  const registry = new Registry();
  const registers = [registry];
  const counter = <Label extends string>(name: string, help: string, labelNames: Label[]) =>
    new Counter({ name: `tribunal_${name}_total`, help, labelNames, registers });
  const backlogGauge = (name: string, help: string, read: (row: { count: number; oldest: string }) => number) =>
    new Gauge({
      name: `tribunal_${name}`,
      help,
      labelNames: ['project', 'status'],
      registers,
      async collect() {
        // The other metrics matter most just when the store is down.
        const rows = await store.reviews.backlog().catch(() => []);
        this.reset();
        for (const row of rows) this.set({ project: row.project, status: row.status }, read(row));
      },
    });
  backlogGauge('queue_depth', 'Reviews that are queued, running or waiting', ({ count }) => count);
  backlogGauge(
    'queue_age_seconds',
    'Age of the oldest of them',
    ({ oldest }) => (Date.now() - Date.parse(oldest)) / 1_000,
  );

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
