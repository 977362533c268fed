import { lstat, readdir, readFile, readlink, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { Readable } from 'node:stream';
import { type GitObject, Refusal } from '@tribunal/core';
import { type Checkout, emptyTree, modes, type Receiver, Snapshots } from '@tribunal/targets/client';
import { unreadable } from './user-files.ts';

/** Far above what a service takes by default, and low enough to refuse a wrong folder before reading it all. */
const most = { files: 100_000, bytes: 1024 ** 3 };

const contains = (folder: string, path: string) => !relative(folder, path).split(sep).includes('..');

/** Inside a repository, a folder's ignored files are left out, as they are of every commit. */
async function filesIn(folder: string, checkout: Checkout | undefined): Promise<string[]> {
  const root = checkout?.repository.folder;
  if (checkout && root && contains(root, folder)) {
    const listed = await checkout.repository.run([
      'ls-files',
      '-z',
      '--cached',
      '--others',
      '--exclude-standard',
      '--',
      folder,
    ]);
    if (listed)
      return listed
        .split('\0')
        .filter(Boolean)
        .map((path) => join(root, path));
  }
  const entries = await readdir(folder, { recursive: true });
  return entries.filter((path) => !path.split(sep).includes('.git')).map((path) => join(folder, path));
}

async function read(path: string): Promise<{ mode: string; body: Buffer } | undefined> {
  const found = await lstat(path).catch(() => undefined);
  if (found?.isSymbolicLink()) return { mode: modes.link, body: await readlink(path, 'buffer') };
  if (!found?.isFile()) return undefined;
  return { mode: found.mode & 0o100 ? modes.executable : modes.file, body: await readFile(path) };
}

/** Freezes named files and folders byte for byte. Their paths are taken from `root`, which holds them all. */
export async function freezeFiles(cwd: string, named: readonly string[], checkout: Checkout | undefined) {
  const paths = new Set<string>();
  let root = checkout?.repository.folder ?? (await realpath(cwd));
  for (const name of named) {
    const path = await realpath(resolve(cwd, name)).catch((error) => Promise.reject(unreadable(name, error)));
    const isFolder = (await stat(path)).isDirectory();
    if (!contains(root, path) && paths.size === 0) root = isFolder ? path : dirname(path);
    while (!contains(root, path)) root = dirname(root);
    for (const file of isFolder ? await filesIn(path, checkout) : [path]) paths.add(file);
  }

  const files = [];
  let bytes = 0;
  for (const path of paths) {
    const file = await read(path).catch((error) => Promise.reject(unreadable(path, error)));
    bytes += file?.body.length ?? 0;
    if (paths.size > most.files || bytes > most.bytes)
      throw new Refusal('too-large', 'That is too much to review at once. Name fewer paths.');
    if (file) files.push({ ...file, path: relative(root, path).split(sep).join('/') });
  }
  if (files.every(({ body }) => body.toString().trim() === '')) {
    throw new Refusal(
      'invalid',
      `${named.join(', ')} is empty, so there is nothing to review. Name a file with content.`,
    );
  }

  const written: (readonly GitObject[])[] = [];
  const memory = {
    project: '',
    get: async () => [],
    put: async (made: readonly GitObject[]) => void written.push(made),
  };
  const head = await new Snapshots(memory).write(emptyTree().id, files);
  const objects = written.flat();
  async function send({ missing, receive }: Receiver): Promise<void> {
    const lacking = new Set(await missing(objects.map(({ id }) => id)));
    const records = objects
      .filter(({ id }) => lacking.has(id))
      .flatMap(({ id, type, body }) => [`${id} ${type} ${body.length}\n`, body, '\n']);
    if (records.length > 0)
      await receive(() =>
        Readable.from(
          records.filter((piece) => piece.length > 0),
          { objectMode: false },
        ),
      );
  }
  return {
    root,
    head,
    send,
    files,
    title: files.length === 1 ? (files[0]?.path ?? '') : named.join(' ').slice(0, 200),
  };
}
