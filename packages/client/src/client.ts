import { randomUUID } from 'node:crypto';
import { pipeline, type Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import type {
  Actor,
  AuditEntry,
  CostEstimate,
  DecisionRequest,
  EffectiveSettings,
  Learning,
  ListedReview,
  Login,
  Memory,
  OutageRetries,
  OutageRetryRequest,
  ProtocolName,
  Review,
  ReviewEvent,
  ReviewRequestInput,
  SignIn,
  SignInLink,
  SignInOption,
  Status,
  Token,
  TokenRequest,
} from '@tribunal/core';
import { chunk } from 'es-toolkit';
import type * as z from 'zod';
import { Connection } from './connection.ts';
import type { Caller, Locator } from './context.ts';

interface Page<Item> {
  items: Item[];
  next: string | null;
}

const pollSeconds = 25;
const reviewPath = (id: string) => `/v1/reviews/${encodeURIComponent(id)}`;

/** The service's HTTP API. A call is repeated while the service is away or busy, and a refusal is thrown. */
export class Client<Source extends Locator = Locator> {
  readonly #service: Connection;

  constructor(
    caller: Caller,
    readonly locator: Source,
  ) {
    this.#service = new Connection(caller, locator);
  }

  /** With `mustLearnId`, an interruption waits a while for the answer, since the review may have begun. */
  submit(request: ReviewRequestInput, { mustLearnId = false } = {}): Promise<Review> {
    const headers = { 'idempotency-key': randomUUID() };
    return this.#service.json('POST', '/v1/reviews', { json: request, headers, graceMs: mustLearnId ? 30_000 : 0 });
  }

  /** With `wait`, the answer is held back for so many seconds or else for a while, or until the review waits or is over. */
  review(id: string, { wait = false }: { wait?: boolean | number } = {}): Promise<Review> {
    const seconds = wait === true ? pollSeconds : Math.min(wait || 0, pollSeconds);
    return this.#service.json('GET', reviewPath(id), { query: { wait: seconds || undefined } });
  }

  reviews(query: Record<string, string | undefined>): Promise<Page<ListedReview>> {
    return this.#service.json('GET', '/v1/reviews', { query });
  }

  events(id: string, after: number): Promise<{ items: ReviewEvent[]; status: Status }> {
    return this.#service.json('GET', `${reviewPath(id)}/events`, { query: { after, wait: pollSeconds } });
  }

  patch(id: string, { masked = false } = {}): Promise<Buffer> {
    return this.#service.bytes('GET', `${reviewPath(id)}/patch`, { query: { masked: String(masked) } });
  }

  decide(id: string, decision: z.input<typeof DecisionRequest>): Promise<Review> {
    return this.#service.json('POST', `${reviewPath(id)}/decisions`, { json: decision });
  }

  retryOutage(request: z.input<typeof OutageRetryRequest>): Promise<OutageRetries> {
    return this.#service.json('POST', '/v1/retries', { json: request });
  }

  cancel(id: string): Promise<Review> {
    return this.#service.json('POST', `${reviewPath(id)}/cancel`);
  }

  async learnings(project: string | undefined, cursor?: string): Promise<Learning[]> {
    const query = { project, cursor };
    const { items, next } = await this.#service.json<Page<Learning>>('GET', '/v1/learnings', { query });
    return next ? items.concat(await this.learnings(project, next)) : items;
  }

  async memories(project: string | undefined, cursor?: string): Promise<Memory[]> {
    const { items, next } = await this.#service.json<Page<Memory>>('GET', '/v1/memories', {
      query: { project, cursor },
    });
    return next ? items.concat(await this.memories(project, next)) : items;
  }

  forget(id: string): Promise<Memory> {
    return this.#service.json('DELETE', `/v1/memories/${encodeURIComponent(id)}`);
  }

  settings(project: string | undefined): Promise<EffectiveSettings> {
    return this.#service.json('GET', '/v1/settings', { query: { project } });
  }

  async defaultProtocol(project: string | undefined): Promise<ProtocolName> {
    const policy = await this.#service.json<{ protocol: ProtocolName }>('GET', '/v1/policy', { query: { project } });
    return policy.protocol;
  }

  estimate(project: string, bytes: number): Promise<CostEstimate> {
    return this.#service.json('GET', '/v1/estimate', { query: { project, bytes } });
  }

  me(): Promise<Actor> {
    return this.#service.json('GET', '/v1/me');
  }

  signInLink(): Promise<SignInLink> {
    return this.#service.json('POST', '/v1/session/links');
  }

  async signInOptions(): Promise<SignInOption[]> {
    return (await this.#service.json<{ items: SignInOption[] }>('GET', '/sign-in')).items;
  }

  redeem(code: string, verifier: string): Promise<Login> {
    return this.#service.json('POST', '/sign-in', { json: { code, verifier } });
  }

  async signOut(): Promise<void> {
    await this.#service.bytes('DELETE', '/v1/session');
  }

  sessions(): Promise<{ items: SignIn[] }> {
    return this.#service.json('GET', '/v1/sessions');
  }

  /** `of` is a session's id, or a person's identity. */
  revokeSessions(of: string): Promise<{ items: SignIn[] }> {
    return this.#service.json('DELETE', '/v1/sessions', { query: { of } });
  }

  unbind(project: string): Promise<{ project: string; repository: string }> {
    return this.#service.json('DELETE', '/v1/binding', { query: { project } });
  }

  issueToken(request: z.input<typeof TokenRequest>): Promise<Token & { secret: string }> {
    return this.#service.json('POST', '/v1/tokens', { json: request });
  }

  tokens(): Promise<{ items: Token[] }> {
    return this.#service.json('GET', '/v1/tokens');
  }

  revokeToken(id: string): Promise<Token> {
    return this.#service.json('DELETE', `/v1/tokens/${encodeURIComponent(id)}`);
  }

  audit(cursor: string | undefined): Promise<Page<AuditEntry>> {
    return this.#service.json('GET', '/v1/audit', { query: { cursor } });
  }

  /** The two calls with which `upload` sends a project the git objects that it lacks. */
  receiver(project: string | undefined) {
    const query = { project };
    return {
      missing: async (all: string[]) => {
        const missing: string[] = [];
        for (const ids of chunk(all, 10_000)) {
          const call = { query, json: { ids } };
          const answer = await this.#service.json<{ missing: string[] }>('POST', '/v1/objects/missing', call);
          missing.push(...answer.missing);
        }
        return missing;
      },
      receive: async (open: () => Readable) => {
        const stream = () => pipeline(open(), createGzip({ level: 1 }), () => {});
        const headers = { 'content-type': 'application/octet-stream', 'content-encoding': 'gzip' };
        await this.#service.json('POST', '/v1/objects', { query: { project, stubs: 'true' }, stream, headers });
      },
    };
  }
}
