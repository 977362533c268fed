import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { repository, scratchFolder } from '../support/files.ts';
import { reservedPort } from '../support/ports.ts';
import { testWith } from '../support/programs.ts';
import { eventually, installation, serve, tribunal } from '../support/service.ts';
import { useService } from '../support/stage.ts';

const { models, service, installed } = useService(undefined, {
  start: async (given) => serve(given, { port: await reservedPort() }),
});

function review(env = {}) {
  const repo = repository();
  repo.commit({ 'app.js': 'run();\n' });
  return service.cli(['review', '--base', 'main', '--format', 'json'], { cwd: repo.folder, env });
}

async function listening(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server.address().port;
}

const splice = (near, far) => pipeline(near, far, near, () => {});

/** As a company's proxy: it wants a password, forwards plain http, and opens a tunnel only to the TLS port. */
async function startProxy(tlsPort) {
  const seen = [];
  const admits = ({ headers }) => headers['proxy-authorization'] === `Basic ${btoa('ci:letmein')}`;
  const server = createServer((incoming, response) => {
    if (!admits(incoming)) return response.writeHead(407).end();
    const { method, headers, url } = incoming;
    seen.push(`${method} ${url}`);
    const onward = request(url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward);
  }).on('connect', (incoming, socket) => {
    if (!admits(incoming)) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    if (incoming.url !== `127.0.0.1:${tlsPort}`) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    seen.push(`CONNECT ${incoming.url}`);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    splice(socket, connect(tlsPort, '127.0.0.1'));
  });
  const host = `127.0.0.1:${await listening(server)}`;
  return { seen, host, url: `http://ci:letmein@${host}` };
}

/** The service behind a certificate from a CA of its own. */
async function startTlsFront() {
  const cwd = scratchFolder();
  const issue = (name, ...flags) => {
    const common = `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.pem`;
    execFileSync('openssl', [...common.split(' '), ...flags], { cwd, stdio: 'pipe' });
  };
  issue('ca');
  issue('front', '-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', 'subjectAltName=IP:127.0.0.1');
  const [key, cert] = ['front.key', 'front.pem'].map((name) => readFileSync(join(cwd, name)));
  const port = await listening(
    createTlsServer({ key, cert }, (socket) => splice(socket, connect(service.port, '127.0.0.1'))),
  );
  return { port, url: `https://127.0.0.1:${port}`, ca: join(cwd, 'ca.pem') };
}

test('as a client, the command loads nothing of the service', async () => {
  const coverage = scratchFolder();
  expect((await review({ NODE_V8_COVERAGE: coverage })).code).toBe(0);

  const files = readdirSync(coverage)
    .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
    .flatMap(({ url }) => (url.startsWith('file:') ? fileURLToPath(url) : []));
  const modulesIn = JSON.parse(readFileSync('dist/modules.json', 'utf8'));
  const modules = files.filter((file) => file.includes('/dist/')).flatMap((file) => modulesIn[basename(file)]);
  const ofService =
    /apps\/(worker|api)|cli\/src\/service|packages\/(agents|store|reviews|workflows|forges)|temporalio|fastify|undici/;

  expect(modules).toContain('packages/client/src/client.ts');
  expect(modules.filter((path) => ofService.test(path))).toEqual([]);
  expect(files.filter((file) => !/\/(bin|dist)\/[^/]+$/.test(file) || file.includes('node_modules'))).toEqual([]);
});

test('plain http goes through HTTP_PROXY, unless NO_PROXY names the host', async () => {
  const proxy = await startProxy();
  expect((await review({ HTTP_PROXY: proxy.url, NO_PROXY: '127.0.0.1' })).code).toBe(0);
  expect((await review({ HTTPS_PROXY: proxy.url })).code).toBe(0);
  expect(proxy.seen).toEqual([]);

  expect((await review({ http_proxy: proxy.url.replace('http://', '') })).code).toBe(0);
  expect(proxy.seen).toEqual(
    expect.arrayContaining([`POST ${service.url}/v1/objects/missing`, `POST ${service.url}/v1/reviews`]),
  );
  expect(await review({ HTTP_PROXY: proxy.host })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('The proxy refuses'),
  });
});

test("the service's own calls go through the proxy too, and a command's calls to its own service do not", async () => {
  const proxy = await startProxy();
  const embedded = installation({ models: models.config() }, { env: { HTTP_PROXY: proxy.url.replace('http://', '') } });
  expect((await tribunal(['review', '--text', 'A plan.'], embedded)).code).toBe(0);
  expect(proxy.seen.map((line) => line.split('/').at(-1)).sort()).toEqual(['messages', 'responses']);
});

testWith('openssl')('a private CA is trusted once it is named, directly and through HTTPS_PROXY', async () => {
  const front = await startTlsFront();
  const proxy = await startProxy(front.port);
  for (const route of [{}, { HTTPS_PROXY: proxy.url }]) {
    const env = { TRIBUNAL_URL: front.url, ...route };
    expect(await review(env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Name its CA in NODE_EXTRA_CA_CERTS'),
    });
    expect((await review({ ...env, NODE_EXTRA_CA_CERTS: front.ca })).code).toBe(0);
  }
  expect(new Set(proxy.seen)).toEqual(new Set([`CONNECT 127.0.0.1:${front.port}`]));
  expect(await review({ TRIBUNAL_URL: front.url, HTTPS_PROXY: proxy.host })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('The proxy refuses'),
  });
});

test('a token that was pasted with more than itself is refused at once', async () => {
  expect(await review({ TRIBUNAL_TOKEN: 'one\ntwo' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('TRIBUNAL_TOKEN holds'),
  });
});

test('a restart is ridden out, both by a job that was waiting and by one that begins during it', async () => {
  let restarted = false;
  models.on('review', () => eventually(() => restarted).then(() => undefined));
  const waiting = review({ CI: 'true' });
  await eventually(() => models.calls.length === 2 && waiting.output.stderr.includes('Review rv-'));

  await service.stop();
  const beginning = review({ CI: 'true' });
  await eventually(() => [waiting, beginning].every(({ output }) => output.stderr.includes('Trying again.')));
  restarted = true;
  Object.assign(service, await serve(installed, { port: service.port }));

  const results = await Promise.all([waiting, beginning]);
  expect(results.map(({ code, json }) => [code, json.submissions.length])).toEqual([
    [0, 1],
    [0, 1],
  ]);
  expect(results[0].stderr).toContain(`Review ${results[0].json.id}`);
});
