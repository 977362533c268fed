import { randomUUID } from 'node:crypto';
import { pipeline, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import {
  messageOf,
  type ProtocolName,
  Refusal,
  type Review,
  type ReviewEvent,
  type ReviewRequestInput,
  type Status,
} from '@tribunal/core';
import { inertLine } from '@tribunal/reports';
import { chunk } from 'es-toolkit';
import type { Endpoint } from '../installation.ts';
import { type Io, say } from '../io.ts';
import { type Locator, locatorFor } from './locator.ts';
import { send } from './transport.ts';

interface Call {
  query?: Record<string, string | number | undefined>;
  json?: unknown;
  /** Opens the body anew for each attempt. */
  stream?: () => Readable;
  headers?: Record<string, string>;
}

/**
 * A service that has answered once is waited for through a restart. One that never has is more likely a wrong URL,
 * unless this is a CI job, which has run before and may begin in the middle of a restart.
 */
const patienceMs = { before: 15_000, beforeInCi: 2 * 60_000, after: 10 * 60_000 };
const pollSeconds = 25;

function refusalFrom(status: number, body: Buffer, url: string): Refusal {
  const kind = status >= 500 ? 'unavailable' : 'invalid';
  try {
    const { detail, field } = JSON.parse(body.toString());
    if (typeof detail === 'string') return new Refusal(kind, detail, field);
  } catch {
    // Not one of the service's own answers.
  }
  return new Refusal(kind, `${url} answered ${status}. Check that TRIBUNAL_URL names the service itself.`);
}

/** The HTTP API, as the commands use it. */
export class Client {
  #endpoint: Endpoint | undefined;
  #answered = false;

  constructor(
    private readonly io: Io,
    readonly locator: Locator,
  ) {}

  async bytes(method: string, path: string, call: Call = {}): Promise<Buffer> {
    let failingSince: number | undefined;
    for (let pause = 100; ; pause = Math.min(pause * 2, 3_000)) {
      this.#endpoint ??= await this.locator.locate();
      const { url } = this.#endpoint;
      const outcome = await this.#attempt(this.#endpoint, method, path, call);
      if (outcome.body) return outcome.body;
      failingSince ??= Date.now();
      if (Date.now() - failingSince > patienceMs[this.#answered ? 'after' : this.io.env.CI ? 'beforeInCi' : 'before']) {
        throw new Refusal(
          'unavailable',
          `The service at ${url} cannot be reached (${outcome.trouble}). Check TRIBUNAL_URL, and that it runs.`,
        );
      }
      if (pause === 800) say(this.io, inertLine(`The service does not answer (${outcome.trouble}). Trying again.`));
      this.#endpoint = undefined;
      await sleep(outcome.waitMs ?? pause, undefined, { signal: this.io.interrupted });
    }
  }

  async json<Answer>(method: string, path: string, call?: Call): Promise<Answer> {
    const body = await this.bytes(method, path, call);
    try {
      return JSON.parse(body.toString());
    } catch {
      throw refusalFrom(200, Buffer.alloc(0), this.#endpoint?.url ?? '');
    }
  }

  submit(request: ReviewRequestInput): Promise<Review> {
    return this.json('POST', '/v1/reviews', { json: request, headers: { 'idempotency-key': randomUUID() } });
  }

  async defaultProtocol(project: string | undefined): Promise<ProtocolName> {
    return (await this.json<{ protocol: ProtocolName }>('GET', '/v1/policy', { query: { project } })).protocol;
  }

  review(id: string): Promise<Review> {
    return this.json('GET', reviewPath(id));
  }

  events(id: string, after: number): Promise<{ items: ReviewEvent[]; status: Status }> {
    return this.json('GET', `${reviewPath(id)}/events`, { query: { after, wait: pollSeconds } });
  }

  patch(id: string, { masked = false } = {}): Promise<Buffer> {
    return this.bytes('GET', `${reviewPath(id)}/patch`, { query: { masked: String(masked) } });
  }

  /** The far end of an upload of git objects. */
  receiver(project: string | undefined) {
    const query = { project };
    return {
      missing: async (ids: string[]) => {
        const missing: string[] = [];
        for (const some of chunk(ids, 10_000)) {
          missing.push(
            ...(await this.json<{ missing: string[] }>('POST', '/v1/objects/missing', { query, json: { ids: some } }))
              .missing,
          );
        }
        return missing;
      },
      receive: async (open: () => Readable) => {
        const stream = () => pipeline(open(), createGzip({ level: 1 }), () => {});
        const headers = { 'content-type': 'application/octet-stream', 'content-encoding': 'gzip' };
        await this.json('POST', '/v1/objects', { query, stream, headers });
      },
    };
  }

  async #attempt({ url, token }: Endpoint, method: string, path: string, { query = {}, json, stream, headers }: Call) {
    const address = new URL(url + path);
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) address.searchParams.set(name, String(value));
    try {
      const response = await send(address, this.io, {
        method,
        headers: {
          authorization: `Bearer ${token}`,
          ...(json !== undefined && { 'content-type': 'application/json' }),
          ...headers,
        },
        body: stream?.() ?? (json === undefined ? undefined : JSON.stringify(json)),
      });
      const body = await buffer(response.body);
      const { status } = response;
      if (status === 429 && response.retryAfter)
        return { trouble: 'too many requests', waitMs: Number(response.retryAfter) * 1_000 || 1_000 };
      if ([502, 503, 504].includes(status)) return { trouble: refusalFrom(status, body, url).message };
      this.#answered = true;
      if (status >= 300) throw refusalFrom(status, body, url);
      return { body };
    } catch (error) {
      this.io.interrupted.throwIfAborted();
      if (error instanceof Refusal) throw error;
      if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(String((error as { code?: string }).code))) {
        throw new Refusal(
          'invalid',
          `The certificate of ${url} is not trusted (${messageOf(error)}). Name its CA in NODE_EXTRA_CA_CERTS.`,
        );
      }
      if (/^Proxy .*\(40[37]\)/.test(messageOf(error))) {
        const remedy = 'Put its credentials in its URL, or the host in NO_PROXY.';
        throw new Refusal('invalid', `The proxy refuses the way to ${url}. ${remedy}`);
      }
      return { trouble: messageOf(error) };
    }
  }
}

export const reviewPath = (id: string): string => `/v1/reviews/${encodeURIComponent(id)}`;

/** Lends `use` a client, and afterwards stops the service if this process had to start it. */
export async function withClient<Result>(
  io: Io,
  role: 'all' | 'reader',
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  const locator = locatorFor(io, role);
  try {
    return await use(new Client(io, locator));
  } finally {
    await locator.close();
  }
}
