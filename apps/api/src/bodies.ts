import { once } from 'node:events';
import { describeIssues, Refusal } from '@tribunal/core';
import { FairSlots } from '@tribunal/pool';
import { asBytes, parseJson, type Service } from '@tribunal/reviews';
import { sumBy } from 'es-toolkit';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Api } from './api.ts';
import { JsonShape } from './json-shape.ts';

/** A parsed body stays on the heap until it is answered, so only a few of this size or more are parsed at a time. */
const large = { bytes: 1024 * 1024, atOnce: 4 };
/** With more values than this, a body is told only of its first fault. */
const mostFullyChecked = 1_000;

/** A whole body, in the pieces that it came in. `inspect` sees each piece at once, and may refuse the rest. */
export async function readBody({ config }: Service, request: FastifyRequest, inspect?: (piece: Buffer) => void) {
  const { requestBytes } = config.limits;
  const checkSize = (bytes: number) => {
    if (bytes <= requestBytes) return;
    const remedy = 'Use the tribunal command, which streams a snapshot.';
    throw new Refusal('too-large', `The body exceeds limits.requestBytes (${requestBytes}). ${remedy}`, 'body');
  };
  checkSize(Number(request.headers['content-length'] ?? 0));
  const pieces: Buffer[] = [];
  let bytes = 0;
  for await (const piece of streamOf(request)) {
    bytes += piece.length;
    checkSize(bytes);
    inspect?.(piece);
    pieces.push(piece);
  }
  return pieces;
}

/** The connection outlives a reader that stops early, so that the client can be told the cause. */
export async function* streamOf({ raw }: FastifyRequest): AsyncGenerator<Buffer> {
  try {
    yield* raw.iterator({ destroyOnReturn: false });
  } catch {
    throw new Refusal('malformed', 'The body was cut off.', 'body');
  }
}

/** Listing every fault of a long list takes far longer than checking it. */
function refuseAtFirstFault(schema: unknown, body: unknown): void {
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };
  const [issue] = (schema instanceof z.ZodType && schema.safeParse(body, context).error?.issues) || [];
  if (!issue) return;
  const [detail = ''] = describeIssues(['keys' in issue ? { ...issue, keys: issue.keys.slice(0, 1) } : issue]);
  throw new Refusal('invalid', detail, issue.path.join('.') || 'body');
}

export function acceptJson(api: Api, service: Service): void {
  const largeBodies = new FairSlots(large.atOnce);
  const awaitTurn = (owner: string, closed: AbortSignal) =>
    new Promise<void>((begin, fail) => {
      const hold = async () => {
        begin();
        if (!closed.aborted) await once(closed, 'abort');
      };
      largeBodies.use(owner, closed, hold).catch(fail);
    });

  api.removeAllContentTypeParsers();
  api.addContentTypeParser('application/json', async (request: FastifyRequest) => {
    if (request.is404) return undefined;
    const shape = new JsonShape(service.config.limits);
    const pieces = await readBody(service, request, (piece) => shape.read(piece));
    // Many clients send this content type with no body at all, as for a cancellation.
    if (pieces.length === 0) return undefined;

    // The body names the project, so until it is parsed the token stands for that.
    const project = request.actor?.projects?.[0] ?? `token ${request.actor?.name}`;
    const signal = request.closed;
    if (sumBy(pieces, ({ length }) => length) >= large.bytes) await awaitTurn(project, signal);
    const body = await asBytes(pieces, (bytes) => service.run({ project, signal }, parseJson, bytes));
    if (shape.values > mostFullyChecked) refuseAtFirstFault(request.routeOptions.schema?.body, body);
    return body;
  });
}
