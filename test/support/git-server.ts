import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gitEnv } from './git.ts';

/** The password of a request's basic authentication. */
export const passwordOf = ({ headers }) => atob(headers.authorization?.slice('Basic '.length) ?? '').split(':')[1];

/** Answers one request of git's smart protocol from a repository. `path` is what follows `.git` in its URL. */
export async function serveGit(repo, path, request, response) {
  const backend = spawn('git', ['http-backend'], {
    env: {
      ...gitEnv,
      GIT_PROJECT_ROOT: `${repo.folder}/.git`,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      PATH_INFO: path,
      QUERY_STRING: request.url.split('?')[1],
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  request.pipe(backend.stdin).on('error', () => {});
  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, end).split('\r\n');
  const { Status: status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(Number.parseInt(status, 10), headers).end(output.subarray(end + 4));
}

export async function listen(handler) {
  // After a stall, a server that closes idle connections can close one that holds a request.
  const server = createServer({ keepAliveTimeout: 0 }, handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
