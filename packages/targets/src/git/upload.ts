import type { Readable } from 'node:stream';
import { modes } from './objects.ts';
import type { Repository } from './repository.ts';

export interface Receiver {
  missing(ids: string[]): Promise<string[]>;
  /** `open` may be called again, if the transfer must be repeated. */
  receive(open: () => Readable): Promise<void>;
}

interface Listed {
  id: string;
  isTree: boolean;
  /** The id of the tree that holds it. */
  parent: string;
}

/** Parents come before their children. */
async function listObjects(repository: Repository, revision: string): Promise<Listed[]> {
  const [root, listing] = await Promise.all([
    repository.run(['rev-parse', `${revision}^{tree}`]),
    // Quoted names keep bytes that are not UTF-8 apart, and only their slashes matter here.
    repository.run(['-c', 'core.quotePath=true', 'ls-tree', '-r', '-t', '--full-tree', revision]),
  ]);
  const open = [root];
  const listed: Listed[] = [{ id: root, isTree: true, parent: '' }];
  for (const [, mode, id = '', path = ''] of listing.matchAll(/^0?(\d+) \w+ (\w+)\t(.*)$/gm)) {
    const depth = path.split('/').length;
    if (mode !== modes.submodule) listed.push({ id, isTree: mode === modes.tree, parent: open[depth - 1] ?? '' });
    if (mode === modes.tree) open[depth] = id;
  }
  return listed;
}

/**
 * Sends the commits or trees, and only those of their objects that the receiver lacks. A tree is sent after
 * its contents, so having it means having them, and nothing inside a known tree is even asked about.
 */
export async function upload(repository: Repository, revisions: readonly string[], receiver: Receiver): Promise<void> {
  const listed = (await Promise.all(revisions.map((revision) => listObjects(repository, revision)))).flat();
  const idsOf = (some: Listed[]) => [...new Set(some.map(({ id }) => id))];

  const trees = idsOf(listed.filter(({ isTree }) => isTree).reverse());
  const lacking = new Set(await receiver.missing([...trees, ...revisions]));
  const candidates = idsOf(listed.filter(({ isTree, parent }) => !isTree && lacking.has(parent)));
  const blobs = candidates.length > 0 ? await receiver.missing(candidates) : [];

  const ids = [...new Set([...blobs, ...[...trees, ...revisions].filter((id) => lacking.has(id))])];
  if (ids.length > 0) await receiver.receive(() => repository.stream(['cat-file', '--batch'], `${ids.join('\n')}\n`));
}
