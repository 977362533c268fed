import { type IncomingMessage, request as plainRequest } from 'node:http';
import type { Readable } from 'node:stream';
import type { Io } from '../io.ts';

interface Request {
  method: string;
  headers: Record<string, string>;
  body: string | Readable | undefined;
}

interface Response {
  status: number;
  retryAfter: string | undefined;
  body: Readable;
}

/** Longer than any long poll, and than freezing the largest change. */
const silenceMs = 15 * 60_000;

async function throughProxy(url: URL, { interrupted }: Io, { body = undefined, ...rest }: Request): Promise<Response> {
  const { EnvHttpProxyAgent, request } = await import('undici');
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: silenceMs });
  const response = await request(url, { ...rest, body: body ?? null, dispatcher, signal: interrupted });
  return { status: response.statusCode, retryAfter: response.headers['retry-after']?.toString(), body: response.body };
}

/** Node's own client, because loading fetch costs a tenth of a second, which is most of a command's start. */
async function directly(url: URL, { interrupted }: Io, { body, ...rest }: Request): Promise<Response> {
  const request = url.protocol === 'https:' ? (await import('node:https')).request : plainRequest;
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = request(url, { ...rest, signal: interrupted, timeout: silenceMs }, resolve).on('error', reject);
    outgoing.on('timeout', () => outgoing.destroy(new Error('no answer')));
    if (typeof body === 'object') body.on('error', (error) => outgoing.destroy(error)).pipe(outgoing);
    else outgoing.end(body);
  });
  return { status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'], body: response };
}

export function send(url: URL, io: Io, request: Request): Promise<Response> {
  const { TRIBUNAL_URL, HTTPS_PROXY, https_proxy, HTTP_PROXY, http_proxy } = io.env;
  const proxied = TRIBUNAL_URL && (HTTPS_PROXY || https_proxy || HTTP_PROXY || http_proxy);
  return (proxied ? throughProxy : directly)(url, io, request);
}
