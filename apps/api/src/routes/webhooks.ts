import { forgeFor, Refusal } from '@tribunal/core';
import { asBytes, handleWebhook, parseWebhook, type Service } from '@tribunal/reviews';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { readBody } from '../bodies.ts';
import { Problem } from '../problems.ts';

const Receipt = z.object({ accepted: z.boolean(), detail: z.string() });

/** Needs a scope of its own: a signature is over the raw body, so nothing here may parse it first. */
export async function webhookRoutes(api: Api, service: Service): Promise<void> {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', (_request, _stream, done) => done(null));

  api.post(
    '/webhooks/:forge',
    {
      schema: {
        summary: 'Take an event from a forge, signed with the secret of the forge so named in the config',
        description:
          'Answers 202 once the event is stored, even while Temporal is down, 200 if it calls for nothing, and 401 ' +
          'for a wrong signature. An event says which pull request to look at, and a comment is obeyed once, so repeated and late deliveries ' +
          "do no harm. GitHub's may be JSON or form-encoded.",
        security: [],
        params: z.object({ forge: z.string().describe("The forge's name in the config") }),
        response: { 200: Receipt, 202: Receipt, default: Problem },
      },
    },
    async (request, reply) => {
      const name = request.params.forge;
      const { forges } = service.config;
      const settings = Object.hasOwn(forges, name) ? forges[name] : undefined;
      const secret = process.env[settings?.webhookSecretEnv ?? '']?.trim();
      if (!settings || !secret) {
        throw new Refusal('not-found', 'No forge of this name takes webhooks. Set forges.NAME.webhookSecretEnv.');
      }
      const event = await asBytes(await readBody(service, request), (body) =>
        service.run(
          { project: 'all webhooks', signal: request.closed },
          parseWebhook,
          settings,
          secret,
          request.headers,
          body,
        ),
      );
      if (event && forgeFor(forges, { server: settings.url, repository: event.repository }) !== settings) {
        return { accepted: false, detail: `forges.${name} does not serve ${event.repository}.` };
      }
      if (!event) return { accepted: false, detail: 'This event calls for nothing.' };
      await handleWebhook(service, settings, event);
      return reply.code(202).send({ accepted: true, detail: 'Stored.' });
    },
  );
}
