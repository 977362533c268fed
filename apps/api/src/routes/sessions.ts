import { Refusal, Session, SignInLink } from '@tribunal/core';
import type { Service } from '@tribunal/reviews';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../api.ts';
import { type Authenticator, csrfTokenOf } from '../authentication.ts';
import { Problem } from '../problems.ts';

/** Refuses a session, which could otherwise renew itself for ever. */
function tokenHolder({ credential }: FastifyRequest) {
  if (credential.session === null) return credential.holder;
  throw new Refusal('forbidden', 'This needs the token itself, not a session.', 'Authorization');
}

function sessionOf({ credential }: FastifyRequest): string {
  if (credential.session !== null) return credential.session;
  throw new Refusal('not-found', 'This request came with a token, not in a session.');
}

export function sessionRoutes(api: Api, service: Service, authenticator: Authenticator): void {
  const { store } = service;
  // With no path, the cookie belongs to the /v1 that the browser saw, wherever a proxy has mounted it.
  const attributes = ({ headers }: FastifyRequest) =>
    ({
      httpOnly: true,
      sameSite: 'strict',
      secure: (headers.origin ?? service.config.publicUrl ?? '').startsWith('https:'),
    }) as const;

  api.post(
    '/session',
    {
      config: { redeemsLink: true },
      schema: {
        summary: "Exchange the bearer token, or a sign-in link's code, for a session cookie",
        description:
          'The cookie is `HttpOnly` and `SameSite=Strict`, and `Secure` over HTTPS. Every API process honours it. ' +
          "With it, every request but a `GET` must carry the answer's `csrfToken` as `x-csrf-token`. The session " +
          'ends after seven days, on signing out, or when its token is revoked or `TRIBUNAL_ADMIN_TOKEN` changes.',
        response: { 201: Session, default: Problem },
      },
    },
    async (request, reply) => {
      const { secret, expires } = await authenticator.issue('session', tokenHolder(request));
      const replaced = request.cookies[authenticator.cookie];
      if (replaced) await store.sessions.take(replaced, 'session');
      return reply
        .code(201)
        .setCookie(authenticator.cookie, secret, { ...attributes(request), expires })
        .send({ actor: request.actor, csrfToken: csrfTokenOf(secret) });
    },
  );

  api.get(
    '/session',
    { schema: { summary: "Read the cookie's session", response: { 200: Session, default: Problem } } },
    (request) => ({ actor: request.actor, csrfToken: csrfTokenOf(sessionOf(request)) }),
  );

  api.delete('/session', { schema: { summary: 'Sign out' } }, async (request, reply) => {
    await store.sessions.take(sessionOf(request), 'session');
    return reply.code(204).clearCookie(authenticator.cookie, attributes(request)).send();
  });

  api.post(
    '/session/links',
    {
      schema: {
        summary: 'Get a code that signs one browser in as this token, within ten minutes',
        response: { 201: SignInLink, default: Problem },
      },
    },
    async (request, reply) => {
      const { secret, expires } = await authenticator.issue('link', tokenHolder(request));
      return reply
        .code(201)
        .send({ code: secret, expiresAt: expires.toISOString(), publicUrl: service.config.publicUrl ?? null });
    },
  );
}
