import { promptly, type Service } from '@tribunal/reviews';
import * as z from 'zod';
import type { Api } from '../api.ts';

const Readiness = z.object({
  ready: z.boolean(),
  database: z.boolean(),
  temporal: z.boolean(),
  worker: z.boolean().optional(),
});

export function healthRoutes(api: Api, service: Service, workerIsReady: (() => boolean) | undefined): void {
  const { store, temporal, metrics } = service;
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
      const asked = promptly(service, () =>
        temporal.workflowService.describeNamespace({ namespace: temporal.options.namespace }),
      );
      const [database, reachable] = await Promise.all([store.isReachable(), asked.then(Boolean, () => false)]);
      const parts = { database, temporal: reachable, ...(workerIsReady && { worker: workerIsReady() }) };
      const ready = Object.values(parts).every(Boolean);
      return reply.code(ready ? 200 : 503).send({ ready, ...parts });
    },
  );

  api.get('/metrics', { schema: { ...open, summary: 'Prometheus metrics' } }, async (_request, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
}
