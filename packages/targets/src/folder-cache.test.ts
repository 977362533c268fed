import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { FolderCache } from './folder-cache.ts';

const signal = new AbortController().signal;
const folderOf = async ({ folder }) => folder;

test('a folder is filled once, stays while it is in use, and goes when the cache is over its bound', async () => {
  const cache = new FolderCache({ folders: () => 1, idleMs: 60_000 });
  const filled = [];
  const request = (key) => ({ key, signal, fill: async () => filled.push(key) });
  const first = await cache.use(request('a'), async ({ folder }) => {
    await cache.use(request('b'), folderOf);
    expect([await cache.use(request('a'), folderOf), existsSync(folder)]).toEqual([folder, true]);
    return folder;
  });
  await cache.use(request('b'), folderOf);
  await cache.clear();
  expect([filled, existsSync(first)]).toEqual([['a', 'b', 'b'], false]);
});

test('filling stops only when the last who waits has gone, and is then begun anew', async () => {
  const cache = new FolderCache({ folders: () => 1, idleMs: 60_000 });
  const [one, two] = [new AbortController(), new AbortController()];
  let started;
  const filling = new Promise((resolve) => {
    started = resolve;
  });
  const fill = (_, stop) => new Promise((_, reject) => started([stop, stop.addEventListener('abort', reject)]));
  const waits = [one, two].map((waiter) => cache.use({ key: 'a', fill, signal: waiter.signal }, folderOf));
  const [stop] = await filling;
  one.abort();
  await expect(waits[0]).rejects.toThrow();
  expect(stop.aborted).toBe(false);
  two.abort();
  await expect(waits[1]).rejects.toThrow();
  expect(stop.aborted).toBe(true);
  expect(await cache.use({ key: 'a', signal, fill: async () => 'again' }, async ({ facts }) => facts)).toBe('again');
  await cache.clear();
});
