import { createHash, timingSafeEqual } from 'node:crypto';
import { type Actor, Refusal } from '@tribunal/core';
import type { Store } from '@tribunal/store';
import type { FastifyRequest } from 'fastify';

/** Secrets that are given to the process rather than kept in the store, each with the name of its admin. */
export type BuiltInTokens = readonly { secret: string; name: string }[];

const hash = (secret: string) => createHash('sha256').update(secret).digest();

export async function actorFor(store: Store, builtIn: BuiltInTokens, secret: string): Promise<Actor | undefined> {
  const admin = builtIn.find((token) => timingSafeEqual(hash(token.secret), hash(secret)));
  if (admin) return { name: admin.name, role: 'admin', projects: null };
  const token = await store.tokens.findBySecret(secret);
  return token && { name: token.name, role: token.role, projects: token.projects };
}

export function authenticate(store: Store, builtIn: BuiltInTokens) {
  return async (request: FastifyRequest): Promise<void> => {
    const secret = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!secret)
      throw new Refusal('unauthenticated', 'Send a token as "Authorization: Bearer TOKEN".', 'Authorization');
    const actor = await actorFor(store, builtIn, secret);
    if (!actor)
      throw new Refusal(
        'unauthenticated',
        'The token is unknown or revoked. Ask an admin for a new one.',
        'Authorization',
      );
    request.actor = actor;
  };
}
