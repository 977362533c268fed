import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { messageOf, nameSome, Refusal } from '@tribunal/core';
import { modes } from './objects.ts';
import { GitError, type Repository } from './repository.ts';

export interface Receiver {
  missing(ids: string[]): Promise<string[]>;
  /** `open` may be called again, if the transfer must be repeated. */
  receive(open: () => Readable): Promise<void>;
}

interface Listed {
  id: string;
  isTree: boolean;
  /** As git prints it. */
  path: string;
  /** The id of the tree that holds it. */
  parent: string;
}

/** Parents come before their children. */
function listObjects(root: string, listing: string): Listed[] {
  const open = [root];
  const listed: Listed[] = [{ id: root, isTree: true, path: '', parent: '' }];
  for (const [, mode, id = '', path = ''] of listing.matchAll(/^0?(\d+) \w+ (\w+)\t(.*)$/gm)) {
    const depth = path.split('/').length;
    if (mode !== modes.submodule) listed.push({ id, isTree: mode === modes.tree, path, parent: open[depth - 1] ?? '' });
    if (mode === modes.tree) open[depth] = id;
  }
  return listed;
}

const asInput = (ids: readonly string[]) => `${ids.join('\n')}\n`;

/** Those of the files that the repository lists and does not hold. Asking in this way fetches nothing. */
async function absentAmong(repository: Repository, revisions: readonly string[], files: readonly Listed[]) {
  const listing = await repository.run([
    'rev-list',
    '--objects',
    '--no-walk',
    '--quiet',
    '--missing=print',
    ...revisions,
    '--',
  ]);
  const absent = new Set(listing.split('\n'));
  return files.filter(({ id }) => absent.has(`?${id}`));
}

/** A partial clone fetches what `cat-file` asks for one by one, and what `pack-objects` asks for all at once. */
async function fetchAbsent(repository: Repository, revisions: readonly string[], files: readonly Listed[]) {
  const absent = await absentAmong(repository, revisions, files);
  if (absent.length === 0) return;
  const pack = ['pack-objects', '--quiet', '--stdout', '--window=0', '--compression=0'];
  await finished(repository.stream(pack, asInput(absent.map(({ id }) => id))).resume()).catch((error) => {
    const problem = `This clone lacks the content of ${nameSome([...new Set(absent.map(({ path }) => path))], 3)}`;
    throw new Refusal('invalid', `${problem}, and git could not fetch it:\n${messageOf(error)}`);
  });
}

async function largestAmong(repository: Repository, files: readonly Listed[]): Promise<string> {
  const sizes = await repository.run(['cat-file', '--batch-check=%(objectsize)'], asInput(files.map(({ id }) => id)));
  const sized = sizes.split('\n').map((size, index) => ({ size: Number(size), path: files[index]?.path }));
  const largest = sized.sort((a, b) => b.size - a.size).slice(0, 3);
  return largest.map(({ path, size }) => `${path} (${size} bytes)`).join(', ');
}

async function send(repository: Repository, ids: readonly string[], files: readonly Listed[], receiver: Receiver) {
  let failure: unknown;
  const open = () => {
    // A receiver takes a broken stream for a lost connection, and would try again for minutes.
    if (failure) throw new Refusal('invalid', `git cannot read the repository:\n${messageOf(failure)}`);
    return repository.stream(['cat-file', '--batch'], asInput(ids)).on('error', (error) => {
      if (error instanceof GitError) failure = error;
    });
  };
  await receiver.receive(open).catch(async (error) => {
    if (!(error instanceof Refusal) || !error.message.includes('limits.') || files.length === 0) throw error;
    const largest = await largestAmong(repository, files);
    throw new Refusal(error.kind, `${error.message} The largest files: ${largest}.`, error.field);
  });
}

/**
 * Sends the commits or trees, and only those of their objects that the receiver lacks. A tree is sent after
 * its contents, so having it means having them, and no unchanged file of a known tree is even asked about.
 */
export async function upload(repository: Repository, revisions: readonly string[], receiver: Receiver): Promise<void> {
  // Quoted names keep bytes that are not UTF-8 apart, and only their slashes matter here.
  const list = ['-c', 'core.quotePath=true', 'ls-tree', '-r', '-t', '--full-tree'];
  const [roots, ...printed] = await Promise.all([
    repository.run(['rev-parse', ...revisions.map((revision) => `${revision}^{tree}`)]),
    ...revisions.map((revision) => repository.run([...list, revision])),
  ]);
  const listings = roots.split('\n').map((root, index) => listObjects(root, printed[index] ?? ''));
  const listed = listings.flat();
  const idsOf = (some: Listed[]) => [...new Set(some.map(({ id }) => id))];

  const trees = idsOf(listed.filter(({ isTree }) => isTree).reverse());
  const lacking = new Set(await receiver.missing([...trees, ...revisions]));
  const held = listings.map((listing) => new Set(idsOf(listing)));
  // The receiver may have only a stub of a file that it must now read, and a higher limit than it had then.
  const isChanged = (id: string) => !held.every((ids) => ids.has(id));
  const candidates = idsOf(
    listed.filter(({ id, isTree, parent }) => !isTree && (lacking.has(parent) || isChanged(id))),
  );
  const blobs = candidates.length > 0 ? await receiver.missing(candidates) : [];

  const ids = [...new Set([...blobs, ...[...trees, ...revisions].filter((id) => lacking.has(id))])];
  if (ids.length === 0) return;
  const wanted = new Set(blobs);
  const files = listed.filter(({ id }) => wanted.delete(id));
  if (files.length > 0) await fetchAbsent(repository, revisions, files);
  await send(repository, ids, files, receiver);
}
