import { existsSync, type Stats } from 'node:fs';
import { lstat, readFile, readlink, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { Readable } from 'node:stream';
import { cut, type GitObject, Refusal } from '@tribunal/core';
import { Checkout, emptyTree, modes, type Receiver, Snapshots } from '@tribunal/targets/client';
import { contains, unreadable, walk } from './user-files.ts';

/** Far above what a service takes by default, and low enough to refuse a wrong folder before reading it all. */
const most = { files: 100_000, bytes: 1024 ** 3 };

/** Inside a repository, a folder's ignored files are left out, as they are of every commit. */
async function filesIn(folder: string, checkout: Checkout | undefined): Promise<string[]> {
  if (!checkout || !contains(checkout.repository.folder, folder)) return walk(folder);
  const { repository } = checkout;
  const listed = await repository.run(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', folder]);
  // The folder is itself ignored, yet it was asked for.
  if (!listed) return walk(folder);

  const paths: string[][] = [];
  for (const name of listed.split('\0').filter(Boolean)) {
    const path = resolve(repository.folder, name);
    // git lists a submodule, or any other repository inside this one, as a single entry.
    const inner = existsSync(join(path, '.git')) ? await Checkout.find(path, repository.env) : undefined;
    paths.push(inner?.repository.folder === path ? await filesIn(path, inner) : [path]);
  }
  return paths.flat();
}

/** Every file that the names stand for, and the folder that holds them all. */
async function expand(cwd: string, named: readonly string[], checkout: Checkout | undefined) {
  const paths = new Set<string>();
  let root = checkout?.repository.folder ?? (await realpath(cwd));
  for (const name of named) {
    const path = await realpath(resolve(cwd, name)).catch((error) => Promise.reject(unreadable(name, error)));
    const isFolder = (await stat(path)).isDirectory();
    if (!contains(root, path) && paths.size === 0) root = isFolder ? path : dirname(path);
    while (!contains(root, path)) root = dirname(root);
    const found = isFolder ? filesIn(path, checkout).catch((error) => Promise.reject(unreadable(name, error))) : [path];
    for (const file of await found) paths.add(file);
  }
  return { root, paths: [...paths] };
}

async function read(path: string, found: Stats): Promise<{ mode: string; body: Buffer }> {
  if (found.isSymbolicLink()) return { mode: modes.link, body: await readlink(path, 'buffer') };
  return { mode: found.mode & 0o100 ? modes.executable : modes.file, body: await readFile(path) };
}

async function readAll(root: string, paths: readonly string[]) {
  const files = [];
  let bytes = 0;
  for (const path of paths) {
    // git also lists files that have been deleted.
    const found = await lstat(path).catch(() => undefined);
    if (!found?.isFile() && !found?.isSymbolicLink()) continue;
    bytes += found.size;
    if (paths.length > most.files || bytes > most.bytes)
      throw new Refusal('too-large', 'That is too much to review at once. Name fewer paths.');
    const file = await read(path, found).catch((error) => Promise.reject(unreadable(path, error)));
    files.push({ ...file, path: relative(root, path).split(sep).join('/') });
  }
  return files;
}

/** Sends what the receiver lacks, in the form of `git cat-file --batch`. */
async function sendObjects(objects: readonly GitObject[], { missing, receive }: Receiver): Promise<void> {
  const lacking = new Set(await missing(objects.map(({ id }) => id)));
  const pieces = objects
    .filter(({ id }) => lacking.has(id))
    .flatMap(({ id, type, body }) => [`${id} ${type} ${body.length}\n`, body, '\n'])
    .filter((piece) => piece.length > 0);
  if (pieces.length > 0) await receive(() => Readable.from(pieces, { objectMode: false }));
}

/** Freezes named files and folders byte for byte. Their paths are taken from `root`, which holds them all. */
export async function freezeFiles(cwd: string, named: readonly string[], checkout: Checkout | undefined) {
  const { root, paths } = await expand(cwd, named, checkout);
  const files = await readAll(root, paths);
  if (files.every(({ body }) => body.toString().trim() === '')) {
    const remedy = 'Name a file with content.';
    throw new Refusal('invalid', `${named.join(', ')} is empty, so there is nothing to review. ${remedy}`);
  }

  let objects: readonly GitObject[] = [];
  const keep = async (made: readonly GitObject[]) => {
    objects = made;
  };
  const head = await new Snapshots({ project: '', get: async () => [], put: keep }).write(emptyTree().id, files);
  const title = files.length === 1 ? (files[0]?.path ?? '') : named.join(' ');
  return {
    root,
    head,
    files,
    title: cut(title, 200),
    send: (receiver: Receiver) => sendObjects(objects, receiver),
  };
}
