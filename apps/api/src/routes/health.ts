import { type Service, scrape, temporalAnswers } from '@tribunal/reviews';
import { withTimeout } from 'es-toolkit';
import * as z from 'zod';
import type { Api } from '../api.ts';
import type { Authenticator } from '../authentication.ts';

const Readiness = z.object({
  ready: z.boolean(),
  database: z.boolean(),
  temporal: z.boolean(),
  worker: z.boolean().optional(),
});

const probeMs = 3_000;

export function healthRoutes(
  api: Api,
  service: Service,
  authenticator: Authenticator,
  workerIsReady: (() => boolean) | undefined,
): void {
  const { store, metrics } = service;
  const open = { security: [] };

  api.get('/healthz', { schema: { ...open, summary: 'Whether the process lives' } }, () => ({ alive: true }));

  api.get(
    '/readyz',
    {
      schema: {
        ...open,
        summary: 'Whether the database can be written and Temporal answers',
        description: 'Answers 503 if not, or if a worker in this process has not started.',
        response: { 200: Readiness, 503: Readiness },
      },
    },
    async (_request, reply) => {
      const isWritable = withTimeout(async () => !(await store.health.outage()), probeMs).catch(() => false);
      const [database, reachable] = await Promise.all([isWritable, temporalAnswers(service)]);
      const parts = { database, temporal: reachable, ...(workerIsReady && { worker: workerIsReady() }) };
      const ready = Object.values(parts).every(Boolean);
      return reply.code(ready ? 200 : 503).send({ ready, ...parts });
    },
  );

  api.get(
    '/metrics',
    {
      schema: {
        security: [{}, { token: [] }],
        summary: "Prometheus metrics; with a token, by the token's projects",
        description:
          'Scrape every API and worker. `tribunal_queue_depth` and `tribunal_queue_age_seconds` (by `project` and ' +
          '`status`) come from the store, so take their maximum. Without a valid token they have no `project` ' +
          'label, and cover all projects together. Sum the others over processes: `tribunal_stage_seconds` (by ' +
          '`stage`), `tribunal_verdicts_total` (by `protocol`, `verdict` and `gate`), and `tribunal_tokens_total` ' +
          'and `tribunal_provider_errors_total` (by `model` and `kind`). For the health of each `model`, ' +
          '`tribunal_model_up` and `tribunal_model_failures_in_a_row` come from the store, as does ' +
          '`tribunal_awaiting_retry`. Sum `tribunal_model_calls_total` (by `outcome`) and ' +
          '`tribunal_fallback_answers_total` (by `fallback`).',
      },
    },
    async (request, reply) => {
      // A token that is wrong, or meant for a proxy, or cannot be looked up now, must not end the monitoring.
      const reader = await authenticator.bearerOf(request).catch(() => null);
      reply.header('cache-control', 'no-store');
      return reply.type(metrics.registry.contentType).send(await scrape(service, reader));
    },
  );
}
