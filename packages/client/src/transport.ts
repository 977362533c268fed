import { type IncomingMessage, request as plainRequest } from 'node:http';
import type { Readable } from 'node:stream';
import type { Dispatcher } from 'undici';
import type { Caller } from './context.ts';
import { proxySettings } from './proxy.ts';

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

let dispatcher: Dispatcher | undefined;

async function throughProxy(url: URL, { env, interrupted }: Caller, { body, ...rest }: Request): Promise<Response> {
  // Once bundled, a CommonJS package that is imported late has only its default export.
  const { EnvHttpProxyAgent, request } = (await import('undici')).default;
  dispatcher ??= new EnvHttpProxyAgent(proxySettings(env));
  const options = { ...rest, body: body ?? null, dispatcher, headersTimeout: silenceMs(rest), signal: interrupted };
  const response = await request(url, options);
  return { status: response.statusCode, retryAfter: response.headers['retry-after']?.toString(), body: response.body };
}

/** Node's own client, because starting fetch or undici takes longer than all the rest of a command's start. */
async function directly(url: URL, { interrupted }: Caller, { body, ...rest }: Request): Promise<Response> {
  const request = url.protocol === 'https:' ? (await import('node:https')).request : plainRequest;
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = request(url, { ...rest, signal: interrupted, timeout: silenceMs(rest) }, resolve);
    outgoing.on('error', reject);
    outgoing.on('timeout', () => outgoing.destroy(new Error('no answer')));
    if (typeof body === 'object') body.on('error', (error) => outgoing.destroy(error)).pipe(outgoing);
    else outgoing.end(body);
  });
  return { status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'], body: response };
}

export function send(url: URL, caller: Caller, request: Request): Promise<Response> {
  // Without TRIBUNAL_URL the service is on this machine.
  const proxy =
    caller.env.TRIBUNAL_URL && proxySettings(caller.env)[url.protocol === 'https:' ? 'httpsProxy' : 'httpProxy'];
  return proxy ? throughProxy(url, caller, request) : directly(url, caller, request);
}
