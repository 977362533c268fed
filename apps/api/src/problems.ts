import { STATUS_CODES } from 'node:http';
import { Refusal } from '@tribunal/core';
import type { Service } from '@tribunal/reviews';
import type { FastifyError, FastifyReply } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import * as z from 'zod';
import type { Api } from './api.ts';

export const Problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.number(),
  detail: z.string().describe('The cause and the remedy'),
  field: z.string().optional(),
  review: z.string().optional().describe('The path of the review to go to instead'),
});

type Answer = Pick<Refusal, 'status' | 'message' | 'field' | 'review'>;

function send(reply: FastifyReply, { status, message, field, review: id }: Answer) {
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  const review = id && `/v1/reviews/${id}`;
  if (review) reply.header('link', `<${review}>; rel="latest-version"`);
  const problem = { type: 'about:blank', title: STATUS_CODES[status], status, detail: message, field, review };
  return reply.code(status).type('application/problem+json').send(JSON.stringify(problem));
}

function refusalFor(error: FastifyError, { initialConfig }: Api): Answer | undefined {
  if (error instanceof Refusal) return error;
  if (hasZodFastifySchemaValidationErrors(error)) {
    const issues = error.validation.flatMap(({ instancePath, message, params }) => {
      const path = instancePath.split('/').filter(Boolean);
      const unknown = (params.keys as string[] | undefined)?.map((key) => ({
        field: [...path, key].join('.'),
        message: 'unknown field',
      }));
      return unknown ?? { field: path.join('.') || (error.validationContext ?? 'body'), message };
    });
    const detail = issues
      .slice(0, 10)
      .map(({ field, message }) => `${field}: ${message}`)
      .join('; ');
    return new Refusal(error.validationContext === 'body' ? 'invalid' : 'malformed', detail, issues[0]?.field);
  }
  switch (error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE': {
      const limit = `limits.requestBytes (${initialConfig.bodyLimit})`;
      return new Refusal(
        'too-large',
        `The body exceeds ${limit}. Use the tribunal command, which streams a snapshot.`,
        'body',
      );
    }
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return new Refusal(
        'malformed',
        'The body is not valid JSON. Build it with a JSON tool such as jq, in UTF-8.',
        'body',
      );
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return { status: 415, message: 'Send the body with Content-Type: application/json.', field: 'Content-Type' };
  }
  return error.statusCode && error.statusCode < 500 ? { status: error.statusCode, message: error.message } : undefined;
}

/** Sends every error as application/problem+json. The cause of an internal error is logged, and not sent. */
export function answerWithProblems(api: Api, service: Service): void {
  api.setNotFoundHandler(({ method, url }, reply) =>
    send(reply, new Refusal('not-found', `There is no ${method} ${url.split('?')[0]}. See /openapi.json.`)),
  );
  api.setErrorHandler(async (error: FastifyError, request, reply) => {
    const refusal = refusalFor(error, api);
    if (refusal) return send(reply, refusal);
    request.log.error({ err: error, url: request.routeOptions.url }, 'request failed');
    if (!(await service.store.isReachable()))
      return send(reply, new Refusal('unavailable', 'The database is unreachable. Try again shortly.'));
    return send(reply, { status: 500, message: `Tribunal failed. The log has the cause, under ${request.id}.` });
  });
}
