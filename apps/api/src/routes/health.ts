import { type Service, scrape, temporalAnswers } from '@tribunal/reviews';
import * as z from 'zod';
import type { Api } from '../api.ts';
import type { Authenticator } from '../authentication.ts';

const Readiness = z.object({
  ready: z.boolean(),
  database: z.boolean(),
  temporal: z.boolean(),
  worker: z.boolean().optional(),
});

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
        summary: 'Whether the database and Temporal answer',
        response: { 200: Readiness, 503: Readiness },
      },
    },
    async (_request, reply) => {
      const [database, reachable] = await Promise.all([store.isReachable(), temporalAnswers(service)]);
      const parts = { database, temporal: reachable, ...(workerIsReady && { worker: workerIsReady() }) };
      const ready = Object.values(parts).every(Boolean);
      return reply.code(ready ? 200 : 503).send({ ready, ...parts });
    },
  );

  api.get(
    '/metrics',
    { schema: { security: [{}, { token: [] }], summary: "Prometheus metrics; with a token, by the token's projects" } },
    async (request, reply) => {
      // A token that is wrong, or meant for a proxy, or cannot be looked up now, must not end the monitoring.
      const reader = await authenticator.bearerOf(request).catch(() => null);
      reply.header('cache-control', 'no-store');
      return reply.type(metrics.registry.contentType).send(await scrape(store, metrics, reader));
    },
  );
}
