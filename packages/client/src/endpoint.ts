import { Refusal } from '@tribunal/core';
import type { Caller, Endpoint, Locator } from './context.ts';
import { send } from './transport.ts';

/** The service that `TRIBUNAL_URL` and `TRIBUNAL_TOKEN` name. Null if no URL is set. */
export function remoteLocator(env: NodeJS.ProcessEnv): Locator | null {
  const url = env.TRIBUNAL_URL?.trim() ?? '';
  if (!url) return null;
  const token = env.TRIBUNAL_TOKEN?.trim();
  if (!/^https?:\/\/./.test(url) || !URL.canParse(url))
    throw new Refusal('invalid', `TRIBUNAL_URL must be an http or https URL, not "${url}".`);
  // Checked late, so that a CI job can first give a better reason for a missing token.
  async function locate(): Promise<Endpoint> {
    if (token && /^[!-~]+$/.test(token)) return { url: url.replace(/\/+$/, ''), token };
    const fault = token
      ? 'TRIBUNAL_TOKEN holds characters that no token has'
      : 'TRIBUNAL_URL is set, but TRIBUNAL_TOKEN is not';
    throw new Refusal('invalid', `${fault}. An admin makes one with: tribunal token create`);
  }
  return { locate };
}

/** Asks once, for at most ten seconds. Rejects if nothing answers. */
export async function acceptsToken({ url, token }: Endpoint, caller: Caller): Promise<boolean> {
  const limited = { ...caller, interrupted: AbortSignal.timeout(10_000) };
  const headers = { authorization: `Bearer ${token}` };
  const { status, body } = await send(new URL('/v1/me', url), limited, { method: 'GET', headers });
  body.resume();
  return status === 200;
}
