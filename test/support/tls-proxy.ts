import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createSecureServer } from 'node:http2';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { scratchFolder } from './files.ts';

/** A private CA, and a certificate of its signing for a server and for a client. Returns their paths by file name. */
export function privateAuthority(serverName) {
  const folder = scratchFolder();
  const issue = (name, ...more) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    execaSync(
      'openssl',
      ['req', '-x509', ...key, '-out', `${name}.pem`, '-subj', `/CN=${name}`, '-days', '2', ...more],
      { cwd: folder },
    );
  };
  const signed = ['-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', 'basicConstraints=critical,CA:FALSE'];
  issue('ca');
  issue('server', ...signed, '-addext', `subjectAltName=DNS:${serverName}`);
  issue('client', ...signed);
  return (file) => join(folder, file);
}

/** Ends TLS on loopback in front of a gRPC server, and passes on only the calls that `admits`. */
export async function startTlsProxy(upstream, pathOf, admits) {
  const [ca, cert, key] = ['ca.pem', 'server.pem', 'server.key'].map((file) => readFileSync(pathOf(file)));
  const server = createSecureServer({ ca, cert, key, requestCert: true, rejectUnauthorized: false });
  const behind = connect(`http://${upstream}`);
  const sessions = [behind];
  const calls = [];
  server.on('session', (session) => sessions.push(session));

  server.on('stream', (incoming, headers) => {
    const call = {
      method: headers[':path'].split('/').at(-1),
      authorization: headers.authorization,
      namespace: headers['temporal-namespace'],
      certified: incoming.session.socket.authorized,
    };
    calls.push(call);
    incoming.on('error', () => {});
    if (!admits(call)) {
      const unauthenticated = {
        'content-type': 'application/grpc',
        'grpc-status': '16',
        'grpc-message': 'Not admitted',
      };
      return incoming.respond(unauthenticated, { endStream: true });
    }
    const outgoing = behind.request({ ...headers, ':scheme': 'http' }).on('error', () => incoming.close());
    let trailers = {};
    incoming.on('close', () => outgoing.destroy()).pipe(outgoing);
    incoming.on('wantTrailers', () => incoming.sendTrailers(trailers));
    outgoing.on('trailers', (given) => {
      trailers = given;
    });
    outgoing.on('response', (answer) => {
      if (incoming.destroyed) return;
      // A failure comes with its status among the headers, and nothing after them.
      const failed = 'grpc-status' in answer;
      incoming.respond(answer, { endStream: failed, waitForTrailers: !failed });
      if (!failed) outgoing.pipe(incoming);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    address: `127.0.0.1:${server.address().port}`,
    calls,
    async stop() {
      for (const session of sessions) session.destroy();
      await new Promise((closed) => server.close(closed));
    },
  };
}
