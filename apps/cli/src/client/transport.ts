import { type IncomingMessage, request as plainRequest } from 'node:http';
import type { Readable } from 'node:stream';
import { Refusal } from '@tribunal/core';
import type { Dispatcher } from 'undici';
import type { Io } from '../io.ts';

interface Request {
  method: string;
  headers: Record<string, string>;
  body?: string | Readable | undefined;
}

interface Response {
  status: number;
  retryAfter: string | undefined;
  body: Readable;
}

/** A read is at most a long poll, so a dead connection shows soon. A write may have to freeze the largest change. */
const silenceMs = ({ method }: Pick<Request, 'method'>) => (method === 'GET' ? 90_000 : 15 * 60_000);

/** As curl does, takes a proxy with no scheme for an http one. */
function proxyFor({ protocol }: URL, { env }: Io): string | undefined {
  const plain = env.http_proxy || env.HTTP_PROXY;
  const given = (protocol === 'https:' && (env.https_proxy || env.HTTPS_PROXY)) || plain;
  if (!given) return undefined;
  const proxy = given.includes('://') ? given : `http://${given}`;
  if (URL.canParse(proxy)) return proxy;
  throw new Refusal('invalid', 'HTTPS_PROXY or HTTP_PROXY is not a URL. Correct or unset it.');
}

/** One for each proxy, so that its connections are reused. */
const dispatchers = new Map<string, Dispatcher>();

async function throughProxy(
  proxy: string,
  url: URL,
  { env, interrupted }: Io,
  { body, ...rest }: Request,
): Promise<Response> {
  // Once bundled, a CommonJS package that is imported late has only its default export.
  const { EnvHttpProxyAgent, request } = (await import('undici')).default;
  const noProxy = env.no_proxy || env.NO_PROXY || '';
  // Most proxies allow a tunnel only to port 443, so plain http is forwarded instead.
  const dispatcher =
    dispatchers.get(proxy) ??
    new EnvHttpProxyAgent({ httpProxy: proxy, httpsProxy: proxy, noProxy, proxyTunnel: false });
  dispatchers.set(proxy, dispatcher);
  const response = await request(url, {
    ...rest,
    body: body ?? null,
    dispatcher,
    headersTimeout: silenceMs(rest),
    signal: interrupted,
  });
  return { status: response.statusCode, retryAfter: response.headers['retry-after']?.toString(), body: response.body };
}

/** Node's own client, because starting fetch or undici takes longer than all the rest of a command's start. */
async function directly(url: URL, { interrupted }: Io, { body, ...rest }: Request): Promise<Response> {
  const request = url.protocol === 'https:' ? (await import('node:https')).request : plainRequest;
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = request(url, { ...rest, signal: interrupted, timeout: silenceMs(rest) }, resolve).on(
      'error',
      reject,
    );
    outgoing.on('timeout', () => outgoing.destroy(new Error('no answer')));
    if (typeof body === 'object') body.on('error', (error) => outgoing.destroy(error)).pipe(outgoing);
    else outgoing.end(body);
  });
  return { status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'], body: response };
}

export function send(url: URL, io: Io, request: Request): Promise<Response> {
  // Without TRIBUNAL_URL the service is on this machine.
  const proxy = io.env.TRIBUNAL_URL && proxyFor(url, io);
  return proxy ? throughProxy(proxy, url, io, request) : directly(url, io, request);
}
