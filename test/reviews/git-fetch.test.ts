// The bound on a fetch, in process, against real git over HTTP.

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { afterEach, expect, jest, test } from '@jest/globals';
import { Limits } from '../../packages/core/src/index.ts';
import { objectsIn } from '../../packages/targets/src/git/object-stream.ts';
import { repository, scratchFolder } from '../support/files.ts';
import { listen, serveGit } from '../support/git-server.ts';

// Jest's copy of the environment does not reach os.tmpdir, so TMPDIR cannot move the scratch folders.
const scratch = scratchFolder();
const os = await import('node:os');
jest.unstable_mockModule('node:os', () => ({ ...os, tmpdir: () => scratch }));
const { importRemote } = await import('../../packages/targets/src/git/remote.ts');

const limits = Limits.parse({ snapshotBytes: 300_000 });
const refusal = { kind: 'too-large', message: 'The fetch exceeds limits.snapshotBytes (300000).' };
let server;
afterEach(() => server.stop());

/** `wrap` may put something between git's answer and the client. */
async function fetchFrom(repo, wrap = (response) => response) {
  server = await listen((request, response) =>
    serveGit(repo, /\.git([^?]*)/.exec(request.url)[1], request, wrap(response)),
  );
  const stored = [];
  const receive = async (open) => void stored.push(...objectsIn(await buffer(open())));
  const objects = { missing: async (ids) => ids, receive };
  await importRemote({ url: `${server.origin}/shop.git`, base: 'main', head: 'work' }, objects, limits);
  return stored.filter(({ type }) => type === 'blob').map(({ body }) => String(body));
}

function serving(filters) {
  const repo = repository({ 'base.js': 'base();\n' });
  repo.git('config', 'uploadpack.allowFilter', String(filters));
  return repo;
}

test.each([true, false])('a download is cut off at the limit, and leaves nothing (filters: %s)', async (filters) => {
  const repo = serving(filters);
  repo.commit({ 'large.bin': randomBytes(2_000_000) });
  let hungUp;
  // The pack never ends, so only a client that gives up midway returns.
  const stalling = (response) => ({
    writeHead: (...head) => ({
      end(body) {
        response.writeHead(...head);
        if (body.length < 1_000_000) return response.end(body);
        hungUp = once(response, 'close');
        response.write(body.subarray(0, 1_000_000));
      },
    }),
  });

  await expect(fetchFrom(repo, stalling)).rejects.toMatchObject(refusal);
  // The connection belongs to a child of git, and closes only when that has ended too.
  await expect(hungUp).resolves.toEqual([]);
  expect(readdirSync(scratch)).toEqual([]);
});

function withLargeHistory(filters) {
  const repo = serving(filters);
  repo.commit({ 'app.js': randomBytes(400_000) });
  repo.commit({ 'app.js': 'small();\n' });
  return repo;
}

test('files that only the history holds are not fetched', async () => {
  expect(await fetchFrom(withLargeHistory(true))).toEqual(expect.arrayContaining(['base();\n', 'small();\n']));
});

test('they count if the server cannot leave them out', async () => {
  await expect(fetchFrom(withLargeHistory(false))).rejects.toMatchObject(refusal);
});

test.each([true, false])('a change just within the limit is downloaded once (filters: %s)', async (filters) => {
  const repo = serving(filters);
  repo.commit({ 'large.bin': randomBytes(280_000) });
  expect(await fetchFrom(repo)).toHaveLength(3);
});
