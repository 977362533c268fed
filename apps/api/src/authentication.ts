import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { type Actor, actorOfToken, csrfHeader, Refusal, type Token } from '@tribunal/core';
import type { Store } from '@tribunal/store';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Secrets that are given to the process rather than kept in the store, each with the actor that it stands for. */
export type BuiltInTokens = readonly { secret: string; actor: Actor }[];

/** The token behind a request, however it was presented. */
interface TokenHolder {
  actor: Actor;
  /** How the session with this secret refers to the token, so that it ends when the token does. */
  referenceFor(secret: string): string;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** `session` is the cookie's secret, if the caller came with one rather than with a token. */
    credential: { holder: TokenHolder; session: string | null };
  }
  interface FastifyContextConfig {
    /** The route takes a sign-in link's code in place of a token, and uses it up. */
    redeemsLink?: boolean;
  }
}

const lifetimeMs = { session: 7 * 24 * 60 * 60_000, link: 10 * 60_000 };
const prefixes = { session: 'trs_', link: 'trl_' };

const hash = (secret: string) => createHash('sha256').update(secret).digest();
const same = (a: string, b: string) => timingSafeEqual(hash(a), hash(b));
const keyed = (key: string, text: string) => createHmac('sha256', key).update(text).digest('base64url');

export const csrfTokenOf = (session: string): string => keyed(session, 'csrf');

/**
 * The reference is keyed by the session's secret, which is not stored, so a weak admin token cannot be guessed from it.
 */
const builtInHolder = ({ secret, actor }: BuiltInTokens[number]): TokenHolder => ({
  actor,
  referenceFor: (session) => keyed(session, `token ${secret}`),
});

const storedHolder = (token: Token): TokenHolder => ({ actor: actorOfToken(token), referenceFor: () => token.id });

const bearerIn = ({ headers }: FastifyRequest) => /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

function refuse(message: string): never {
  throw new Refusal('unauthenticated', message, 'Authorization');
}

/** Tells who is calling, by a bearer token or by a session's cookie. */
export class Authenticator {
  /** Cookies ignore ports, so each installation on a host needs a name of its own. */
  readonly cookie: string;

  constructor(
    private readonly store: Store,
    private readonly builtIn: BuiltInTokens,
  ) {
    this.cookie = `${store.taskQueue}-session`;
  }

  readonly authenticate = async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    reply.header('cache-control', 'no-store');
    const bearer = bearerIn(request);
    const session = bearer ? null : (request.cookies[this.cookie] ?? null);
    const holder = bearer ? await this.#byBearer(bearer, request) : await this.#bySession(session, request);
    request.credential = { holder, session };
    request.actor = holder.actor;
  };

  /** For a route that also answers without a token. */
  async bearerOf(request: FastifyRequest): Promise<Actor | null> {
    const bearer = bearerIn(request);
    return bearer ? (await this.#byBearer(bearer, request)).actor : null;
  }

  /** A session or a link that stands for the holder's token. */
  async issue(kind: keyof typeof lifetimeMs, holder: TokenHolder): Promise<{ secret: string; expires: Date }> {
    const secret = prefixes[kind] + randomBytes(32).toString('base64url');
    const expires = new Date(Date.now() + lifetimeMs[kind]);
    await this.store.sessions.add(secret, {
      kind,
      holder: holder.referenceFor(secret),
      expiresAt: expires.toISOString(),
    });
    return { secret, expires };
  }

  async #byBearer(secret: string, { routeOptions }: FastifyRequest): Promise<TokenHolder> {
    const admin = this.builtIn.find((token) => same(token.secret, secret));
    if (admin) return builtInHolder(admin);
    if (routeOptions.config.redeemsLink && secret.startsWith(prefixes.link)) {
      const holder = await this.#referredTo(await this.store.sessions.take(secret, 'link'), secret);
      return (
        holder ?? refuse('This link has been used or has expired. Run `tribunal link` for another, or use a token.')
      );
    }
    const token = await this.store.tokens.findBySecret(secret);
    return token ? storedHolder(token) : refuse('The token is unknown or revoked. Ask an admin for a new one.');
  }

  async #bySession(secret: string | null, { method, headers }: FastifyRequest): Promise<TokenHolder> {
    if (!secret) refuse('Send a token as "Authorization: Bearer TOKEN".');
    const holder = await this.#referredTo(await this.store.sessions.holderOf(secret), secret);
    if (!holder) refuse('The session has ended, or its token was revoked. Sign in again.');
    if (method !== 'GET' && method !== 'HEAD' && !same(String(headers[csrfHeader]), csrfTokenOf(secret))) {
      throw new Refusal('forbidden', `The request lacks this session's ${csrfHeader}. Reload the page.`, csrfHeader);
    }
    return holder;
  }

  async #referredTo(reference: string | undefined, secret: string): Promise<TokenHolder | undefined> {
    if (!reference) return undefined;
    const admin = this.builtIn.map(builtInHolder).find((holder) => holder.referenceFor(secret) === reference);
    if (admin) return admin;
    const token = await this.store.tokens.findById(reference);
    return token && storedHolder(token);
  }
}
