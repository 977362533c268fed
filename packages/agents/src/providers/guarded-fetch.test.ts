import { expect, test } from '@jest/globals';
import { listen } from '../../../../test/support/git-server.ts';
import { guardedFetch } from './guarded-fetch.ts';

const long = `data: ${'x'.repeat(1_000_000)}`;

test.each([
  ['ends', `data: 1\n\n${long}\n\ndata: 2\n\n`],
  ['is cut off', `data: 1\n\n${long}`],
])('most of a long event that %s comes in one piece, and nothing is lost', async (_, sent) => {
  const server = await listen((_request, response) => response.end(sent));
  const response = await guardedFetch({ provider: 'anthropic', timeout: '10m' })(server.origin);
  const pieces = [];
  for await (const piece of response.body) pieces.push(piece);
  await server.stop();
  expect(Buffer.concat(pieces).toString() === sent).toBe(true);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeGreaterThan(800_000);
});
