// Every destination here is a server that this file starts.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { withProxy } from '../../packages/targets/src/sandbox/proxy.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { describeInSandbox, noProxies, sandboxWith } from '../support/sandbox.ts';

const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

async function startServer(answer = (request, response) => request.pipe(response)) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    answer(request, response);
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return { server, requests, port, host: `127.0.0.1:${port}` };
}

/** Sends each text to the proxy on a connection of its own, and returns the answers. */
function throughProxy(settings, ...texts) {
  const path = join(scratchFolder(), 'proxy');
  const send = async (text) => {
    const socket = connect(path).setEncoding('utf8');
    socket.write(text);
    return (await socket.toArray()).join('');
  };
  const defaults = { allowed: [], services: [], upstream: noProxies, onRefusal: () => {} };
  return withProxy(path, { ...defaults, ...settings }, () => Promise.all(texts.map(send)));
}
const post = (url, headers = '') =>
  `POST ${url} HTTP/1.1\r\nhost: any\r\nconnection: close\r\n${headers}content-length: 5\r\n\r\nhello`;
const tunnel = (host) => `CONNECT ${host} HTTP/1.1\r\n\r\n${post('/')}`;
const statusOf = (answer) => Number(answer.split(' ')[1]);

test('the proxy forwards and tunnels to a listed host', async () => {
  const { host } = await startServer();
  const echoed = expect.stringMatching(/^HTTP\/1.1 200.*hello/s);
  expect(await throughProxy({ allowed: [host] }, post(`http://${host}/a`), tunnel(host))).toEqual([echoed, echoed]);
});

test('a download that ends with its connection arrives whole', async () => {
  const size = 20_000_000;
  const { host } = await startServer((_, response) => response.end(Buffer.alloc(size, '#')));
  const answers = await throughProxy({ allowed: [host] }, post(`http://${host}/`), tunnel(host));
  expect(answers.map((answer) => answer.length - answer.indexOf('#'))).toEqual([size, size]);
});

test('it refuses a server of this machine, however its address is written', async () => {
  const { port, requests } = await startServer();
  const hosts = ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'].map((at) => `${at}:${port}`);
  const answers = await throughProxy({}, ...hosts.flatMap((host) => [post(`http://${host}/`), tunnel(host)]));
  expect([answers.map(statusOf), requests]).toEqual([Array(10).fill(403), []]);
});

test('it answers malformed requests, and a server that hangs up, with an error', async () => {
  const { host } = await startServer((request) => request.socket.destroy());
  const requests = [
    post('/'),
    post(`ftp://${host}/`),
    post(`http://%:%@${host}/`, 'trailer: x\r\n'),
    tunnel(':'),
    '?\r\n',
  ];
  expect((await throughProxy({ allowed: [host] }, ...requests)).map(statusOf)).toEqual([502, 502, 502, 502, 400]);
});

test("it goes through the worker's own proxy, with that proxy's password", async () => {
  const { server, host, requests } = await startServer();
  server.on('connect', (request, socket) => {
    requests.push(request);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.once('data', () => socket.end('tunnelled'));
  });
  const proxy = `http://me:p%40ss@${host}`;
  // An address that is reserved for documentation. Only the stand-in proxy is dialled.
  const answers = await throughProxy(
    { upstream: { httpProxy: proxy, httpsProxy: proxy, noProxy: '' } },
    post('http://192.0.2.1/a?b'),
    tunnel('192.0.2.1:443'),
  );
  expect(answers).toEqual([expect.stringContaining('hello'), expect.stringContaining('tunnelled')]);
  expect(requests.map(({ url, headers }) => [url, headers['proxy-authorization']]).sort()).toEqual([
    ['192.0.2.1:443', `Basic ${btoa('me:p@ss')}`],
    ['http://192.0.2.1/a?b', `Basic ${btoa('me:p@ss')}`],
  ]);
});

/** Asks for a URL directly, and then through the proxy that the environment names. */
const probe = (url) => [
  'node',
  '-e',
  `const { port } = new URL(process.env.HTTP_PROXY);
  fetch('${url}').then(({ status }) => status, () => 'none').then((direct) =>
    require('node:http').get({ port, host: '127.0.0.1', path: '${url}' }, ({ statusCode }) => {
      console.log('direct', direct, 'proxy', statusCode);
      process.exit(1);
    }));`,
];
const online = (sandbox, command, folder = scratchFolder()) => sandbox.run({ command, folder, network: true }, '2m');

describeInSandbox('a setup with the network', () => {
  test('reaches no server of the machine, and is told what was refused', async () => {
    const { host, requests } = await startServer();
    const { output } = await online(sandboxWith({}), probe(`http://${host}/`));
    expect(output).toMatch(new RegExp(`direct none proxy 403.*refused ${host}.*sandbox.allowedHosts`, 's'));
    expect(requests).toEqual([]);
  });

  test('reaches a listed one, unless it is one of the service', async () => {
    const { host, port } = await startServer();
    const reach = async (services) =>
      (await online(sandboxWith({ allowedHosts: [host] }, { services: () => services }), probe(`http://${host}/`)))
        .output;
    expect(await reach([])).toContain('direct 200 proxy 200');
    expect(await reach([{ host: 'localhost', port }])).toContain('direct none proxy 403');
  });

  test("installs with npm from a registry behind the worker's proxy", async () => {
    const source = writeFiles(scratchFolder(), { 'package/package.json': '{ "name": "left", "version": "1.0.0" }' });
    const archive = execFileSync('tar', ['-czf', '-', '-C', source, 'package']);
    const registry = 'http://192.0.2.1';
    const versions = { '1.0.0': { name: 'left', version: '1.0.0', dist: { tarball: `${registry}/left.tgz` } } };
    const { host } = await startServer(({ url }, response) =>
      response.end(url.endsWith('.tgz') ? archive : JSON.stringify({ name: 'left', versions })),
    );
    const proxy = `http://${host}`;
    const sandbox = sandboxWith({}, { upstream: { httpProxy: proxy, httpsProxy: proxy, noProxy: '' } });
    const folder = writeFiles(scratchFolder(), { 'package.json': '{ "dependencies": { "left": "1.0.0" } }' });
    const install = ['npm', 'install', '--no-audit', '--no-update-notifier', '--registry', registry];
    expect(await online(sandbox, install, folder)).toEqual({ status: 'passed', output: '' });
    expect(readFileSync(join(folder, 'node_modules/left/package.json'), 'utf8')).toContain('1.0.0');
  });
});

test('a wrapper is told to give a setup no network, and it gets the proxy, unless the operator names a network', async () => {
  const { host } = await startServer();
  const wrapper = ['sh', '-c', 'echo "network $0"; exec "$@"', '{network}'];
  const folder = scratchFolder();
  const { output } = await online(sandboxWith({ kind: 'wrapper', wrapper }), probe(`http://${host}/`), folder);
  expect([output, readdirSync(folder)]).toEqual([expect.stringMatching(/network none\n.*proxy 403/), []]);

  const named = sandboxWith({ kind: 'wrapper', wrapper, wrapperNetwork: 'builds' });
  expect((await online(named, ['false'])).output).toBe('network builds\n');
  expect((await named.run({ command: ['false'], folder, network: false }, '1m')).output).toBe('network none\n');
});
