// The only way out of the sandbox: an HTTP proxy on a Unix socket, which resolves names itself.
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '@tribunal/core';
import { omitBy } from 'es-toolkit';
import { Client } from 'undici';
import {
  type Destination,
  destinationOf,
  type Resolved,
  type UpstreamProxies,
  upstreamFor,
  whyRefused,
} from './destinations.ts';

export interface ProxySettings {
  allowed: readonly string[];
  services: readonly Destination[];
  upstream: UpstreamProxies;
  /** Told of each connection that is refused, since most programs do not show a proxy's answer. */
  onRefusal(message: string): void;
}

/** The kernel's limit on a Unix socket's path, less a margin for macOS. */
const longestSocketPath = 103;
const mostConnections = 256;

class Refused extends Error {}

async function resolve(destination: Destination): Promise<Resolved> {
  const found = await lookup(destination.host, { all: true }).catch(() => []);
  return { ...destination, addresses: found.map(({ address }) => address) };
}

/** Connects only to the addresses that were judged, whatever the name resolves to a moment later. */
function pinnedTo({ addresses }: Resolved) {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const pinned: LookupFunction = (_host, _options, done) => process.nextTick(done, null, found);
  return { lookup: pinned, autoSelectFamily: true };
}

async function admit(url: URL, tunnel: boolean, settings: ProxySettings) {
  const [target, services] = await Promise.all([
    resolve(destinationOf(url)),
    Promise.all(settings.services.map(resolve)),
  ]);
  const ownAddresses = Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));
  const reason = whyRefused(target, { allowed: settings.allowed, services, ownAddresses });
  if (reason) {
    const message = `The sandbox refused ${url.hostname}:${target.port}: ${reason}.`;
    settings.onRefusal(message);
    throw new Refused(message);
  }
  const upstream = upstreamFor(target, tunnel, settings.upstream);
  if (!upstream && target.addresses.length === 0) throw new Error(`${target.host} is not a known host`);
  return { target, upstream };
}

function credentialsOf(proxy: URL | null) {
  if (!proxy?.username) return {};
  const pair = [proxy.username, proxy.password].map(decodeURIComponent).join(':');
  return { 'proxy-authorization': `Basic ${Buffer.from(pair).toString('base64')}` };
}

const hopByHop = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
const endToEnd = (headers: IncomingHttpHeaders) => omitBy(headers, (_, name) => hopByHop.test(String(name)));

async function forward(request: IncomingMessage, response: ServerResponse, settings: ProxySettings): Promise<void> {
  const url = new URL(request.url ?? '');
  if (url.protocol !== 'http:') throw new Error('only http is forwarded; use CONNECT for the rest');
  const { target, upstream } = await admit(url, false, settings);
  if (request.socket.destroyed) return;
  const noTimeouts = { headersTimeout: 0, bodyTimeout: 0 };
  const client = upstream
    ? new Client(upstream.origin, noTimeouts)
    : new Client(url.origin, { ...noTimeouts, connect: pinnedTo(target) });
  response.once('close', () => client.destroy());
  const hasBody = 'content-length' in request.headers || 'transfer-encoding' in request.headers;
  const answer = await client.request({
    method: request.method ?? 'GET',
    path: `${upstream ? url.origin : ''}${url.pathname}${url.search}`,
    headers: { ...endToEnd(request.headers), host: url.host, ...credentialsOf(upstream) },
    body: hasBody ? request : null,
  });
  // The body is cut off when the client goes, which may be before anything reads it.
  answer.body.on('error', () => response.destroy());
  await pipeline(answer.body, response.writeHead(answer.statusCode, endToEnd(answer.headers)));
}

async function dial(url: URL, settings: ProxySettings, signal: AbortSignal): Promise<Duplex> {
  const { target, upstream } = await admit(url, true, settings);
  signal.throwIfAborted();
  if (!upstream) {
    const socket = connect({ host: target.host, port: target.port, signal, ...pinnedTo(target) });
    await once(socket, 'connect');
    return socket;
  }
  const path = `${url.hostname}:${target.port}`;
  const client = new Client(upstream.origin);
  try {
    const headers = { host: path, ...credentialsOf(upstream) };
    const { statusCode, socket } = await client.connect({ path, headers, signal });
    if (statusCode === 200) return socket;
    socket.on('error', () => {}).destroy();
    throw new Error(`the worker's proxy answered ${statusCode}`);
  } finally {
    void client.destroy();
  }
}

async function tunnel(request: IncomingMessage, inner: Duplex, head: Buffer, settings: ProxySettings): Promise<void> {
  const gone = new AbortController();
  inner.once('close', () => gone.abort());
  const outer = await dial(new URL(`http://${request.url}`), settings, gone.signal);
  inner.write('HTTP/1.1 200 Connection Established\r\n\r\n');
  outer.write(head);
  // Not `pipeline`, which would cut off what the client has yet to read once the server has closed.
  outer
    .on('error', () => inner.destroy())
    .pipe(inner)
    .pipe(outer);
  inner.once('close', () => outer.destroy());
}

const statusOf = (error: unknown) => (error instanceof Refused ? 403 : 502);

/** Serves on `socketPath` while `use` runs. Its clients are untrusted, so no request may throw past its handler. */
export async function withProxy<Result>(
  socketPath: string,
  settings: ProxySettings,
  use: () => Promise<Result>,
): Promise<Result> {
  if (Buffer.byteLength(socketPath) > longestSocketPath)
    throw new Error(`${socketPath} is too long for a socket. Set TMPDIR to a shorter path.`);
  const sockets = new Set<Socket>();
  const server = createServer({ requestTimeout: 0 }, (request, response) =>
    forward(request, response, settings).catch((error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(statusOf(error), { 'content-type': 'text/plain' }).end(messageOf(error));
    }),
  );
  server.maxConnections = mostConnections;
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('error', () => socket.destroy()).once('close', () => sockets.delete(socket));
  });
  server.on('connect', (request, socket, head) =>
    tunnel(request, socket, head, settings).catch((error) =>
      socket.resume().end(`HTTP/1.1 ${statusOf(error)} Not Connected\r\nconnection: close\r\n\r\n${messageOf(error)}`),
    ),
  );
  await once(server.listen(socketPath), 'listening');
  try {
    return await use();
  } finally {
    for (const socket of sockets) socket.destroy();
    await new Promise((closed) => server.close(closed));
  }
}
