import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, Refusal } from '@tribunal/core';
import { inertLine } from '@tribunal/reports';
import type { Caller, Endpoint, Locator } from './context.ts';
import { send } from './transport.ts';

export interface Call {
  query?: Record<string, string | number | undefined>;
  json?: unknown;
  /** Opens the body anew for each attempt. */
  stream?: () => Readable;
  headers?: Record<string, string>;
  /** How long an attempt that is under way may go on after an interruption. */
  graceMs?: number;
}

type Attempt = { body: Buffer } | { cause: string; waitMs?: number };

/**
 * A service that has answered once is waited for through a restart. One that never has is more likely a wrong URL,
 * unless this is a CI job, which has run before and may begin in the middle of a restart.
 */
const retryWindowMs = { before: 15_000, beforeInCi: 2 * 60_000, after: 10 * 60_000 };

const notTheService = (url: string, status: number) =>
  `${url} answered ${status}. Check that TRIBUNAL_URL names the service itself.`;

function refusalFrom(status: number, body: Buffer, url: string): Refusal {
  const kind = status >= 500 ? 'unavailable' : 'invalid';
  try {
    const { detail, field } = JSON.parse(body.toString());
    if (typeof detail === 'string') return new Refusal(kind, detail, field);
  } catch {
    // Not one of the service's own answers.
  }
  return new Refusal(kind, notTheService(url, status));
}

/** A failure to connect that a second attempt would meet too. */
function permanentFailure(error: unknown, url: string): string | undefined {
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(String((error as { code?: string }).code))) {
    return `The certificate of ${url} is not trusted (${messageOf(error)}). Name its CA in NODE_EXTRA_CA_CERTS.`;
  }
  if (/^Proxy .*\(40[37]\)/.test(messageOf(error))) {
    return `The proxy refuses the way to ${url}. Put its credentials in its URL, or the host in NO_PROXY.`;
  }
  return undefined;
}

/** A signal that fires some time after another, unless it is released first. */
function lagging(leader: AbortSignal, ms: number) {
  leader.throwIfAborted();
  const follower = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const follow = () => {
    timer = setTimeout(() => follower.abort(leader.reason), ms);
  };
  leader.addEventListener('abort', follow);
  const release = () => {
    leader.removeEventListener('abort', follow);
    clearTimeout(timer);
  };
  return { signal: follower.signal, release };
}

/** Sends calls to the service, and repeats them while it is away or busy. */
export class Connection {
  #endpoint: Endpoint | undefined;
  #answered = false;

  constructor(
    private readonly caller: Caller,
    private readonly locator: Locator,
  ) {}

  async bytes(method: string, path: string, call: Call = {}): Promise<Buffer> {
    let failingSince: number | undefined;
    for (let pause = 100; ; pause = Math.min(pause * 2, 3_000)) {
      if (this.#endpoint?.staleAt && this.#endpoint.staleAt <= Date.now()) this.#endpoint = undefined;
      this.#endpoint ??= await this.locator.locate();
      const { url } = this.#endpoint;
      const attempt = await this.#attempt(this.#endpoint, method, path, call);
      if ('body' in attempt) return attempt.body;
      failingSince ??= Date.now();
      if (Date.now() - failingSince > this.#retryWindowMs) {
        const remedy = 'Check TRIBUNAL_URL, and that it runs.';
        throw new Refusal('unavailable', `The service at ${url} cannot be reached (${attempt.cause}). ${remedy}`);
      }
      if (pause === 800) {
        const notice = inertLine(`The service does not answer (${attempt.cause}). Trying again.`);
        this.caller.stderr.write(`${notice}\n`);
      }
      this.#endpoint = undefined;
      await sleep(attempt.waitMs ?? pause, undefined, { signal: this.caller.interrupted });
    }
  }

  async json<Answer>(method: string, path: string, call?: Call): Promise<Answer> {
    const body = await this.bytes(method, path, call);
    try {
      return JSON.parse(body.toString());
    } catch {
      throw new Refusal('invalid', notTheService(this.#endpoint?.url ?? '', 200));
    }
  }

  get #retryWindowMs(): number {
    if (this.#answered) return retryWindowMs.after;
    return this.caller.env.CI ? retryWindowMs.beforeInCi : retryWindowMs.before;
  }

  async #attempt({ url, token }: Endpoint, method: string, path: string, call: Call): Promise<Attempt> {
    const { query = {}, json, stream, headers, graceMs } = call;
    const address = new URL(url + path);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) address.searchParams.set(name, String(value));
    }
    const grace = graceMs ? lagging(this.caller.interrupted, graceMs) : undefined;
    const caller = grace ? { ...this.caller, interrupted: grace.signal } : this.caller;
    try {
      const response = await send(address, caller, {
        method,
        headers: {
          authorization: `Bearer ${token}`,
          ...(json !== undefined && { 'content-type': 'application/json' }),
          ...headers,
        },
        body: stream?.() ?? JSON.stringify(json),
      });
      const body = await buffer(response.body);
      const { status, retryAfter } = response;
      if (status === 429 && retryAfter) {
        return { cause: 'too many requests', waitMs: Number(retryAfter) * 1_000 || 1_000 };
      }
      if ([502, 503, 504].includes(status)) return { cause: refusalFrom(status, body, url).message };
      this.#answered = true;
      if (status >= 300) throw refusalFrom(status, body, url);
      return { body };
    } catch (error) {
      this.caller.interrupted.throwIfAborted();
      if (error instanceof Refusal) throw error;
      const permanent = permanentFailure(error, url);
      if (permanent) throw new Refusal('invalid', permanent);
      return { cause: messageOf(error) };
    } finally {
      grace?.release();
    }
  }
}
