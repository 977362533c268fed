import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';

/** Bodies that no request may have, and that are costly to parse. */
export const excessive = {
  objects: () => `{"target":{"type":"files","files":[${'{},'.repeat(999_999)}{}]}}`,
  nesting: () => '['.repeat(24_000_000),
  values: () => `{"ancestors":[${'1,'.repeat(999_999)}1]}`,
  bytes: () => JSON.stringify({ target: { type: 'text', text: 'x'.repeat(27_000_000) } }),
};

/** Posts with node:http on a connection of its own. Rejects if that is reset before the body has been sent. */
export async function postWithHttp(url, headers, body) {
  const outgoing = request(url, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', ...headers },
  });
  const answer = once(outgoing, 'response').then(([response]) => json(response));
  const [problem] = await Promise.all([answer, once(outgoing.end(body), 'close')]);
  return problem;
}
