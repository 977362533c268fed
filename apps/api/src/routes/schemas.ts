import { jsonSchemas } from '@tribunal/core';
import type { Api } from '../api.ts';

export function schemaRoutes(api: Api): void {
  for (const [name, generate] of Object.entries(jsonSchemas)) {
    const body = JSON.stringify(generate());
    api.get(`/${name}`, { schema: { security: [], summary: 'A JSON Schema for editors' } }, (_request, reply) =>
      reply.type('application/schema+json').send(body),
    );
  }
}
