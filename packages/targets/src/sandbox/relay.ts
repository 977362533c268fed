import { destinationsIn, isLoopbackName } from './destinations.ts';

/**
 * Runs inside the sandbox, so it is source text. Programs know proxies only by a TCP port, so it joins one to the
 * proxy's socket. An allowed port of the machine's loopback appears on the sandbox's, for programs that know no proxy.
 */
const source = `
const net = require('node:net');
const [socketPath, forwards, program, ...args] = process.argv.slice(1);
const join = (a, b) => {
  for (const [from, to] of [[a, b], [b, a]]) from.on('error', () => to.destroy()).pipe(to);
};
const listen = (host, port, accept) => new Promise((done) => {
  const server = net.createServer({ allowHalfOpen: true }, (client) => accept(client.on('error', () => {})));
  server.on('error', done).listen(port, host, () => done(server.address().port));
});
const forward = ({ host, port }) => listen(host, port, (client) => {
  const path = (host.includes(':') ? '[' + host + ']' : host) + ':' + port;
  const request = require('node:http').request({ socketPath, method: 'CONNECT', path, agent: false });
  request.on('error', () => client.destroy()).end();
  request.on('connect', ({ statusCode }, socket, head) => {
    if (statusCode !== 200) return [client, socket].forEach((each) => each.destroy());
    client.write(head);
    join(client, socket);
  });
});
Promise.all(JSON.parse(forwards).map(forward))
  .then(() => listen('127.0.0.1', 0, (client) => join(client, net.connect({ path: socketPath, allowHalfOpen: true }))))
  .then((port) => {
    const env = { NODE_USE_ENV_PROXY: '1', ...process.env };
    for (const name of ['http_proxy', 'https_proxy', 'HTTP_PROXY', 'HTTPS_PROXY', 'YARN_HTTP_PROXY', 'YARN_HTTPS_PROXY'])
      env[name] = 'http://127.0.0.1:' + port;
    env.no_proxy = env.NO_PROXY = 'localhost,127.0.0.1,::1';
    const java = ['http', 'https'].map((kind) => '-D' + kind + '.proxyHost=127.0.0.1 -D' + kind + '.proxyPort=' + port);
    env.JAVA_TOOL_OPTIONS = [env.JAVA_TOOL_OPTIONS ?? '', ...java].join(' ').trim();
    require('node:child_process').spawn(program, args, { env, stdio: 'inherit' })
      .on('error', (error) => { console.error(error.message); process.exit(error.code === 'ENOENT' ? 127 : 126); })
      .on('exit', (code, signal) => process.exit(code ?? 128 + require('node:os').constants.signals[signal]));
  });
`;

/** The words to put before a command, so that it reaches the proxy that listens on `socketPath`. */
export function relay(node: string, socketPath: string, allowed: readonly string[]): string[] {
  const forwards = allowed.flatMap(destinationsIn).filter(({ host }) => isLoopbackName(host));
  return [node, '--input-type=commonjs', '--eval', source, '--', socketPath, JSON.stringify(forwards)];
}
