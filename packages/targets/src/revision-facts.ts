// What a judgment's basis is made from, and is checked against.
import type { Basis, Change, FrozenTarget, RevisionFacts, Search } from '@tribunal/core';
import { uniqBy } from 'es-toolkit';
import { digestOf } from './digest.ts';
import { textOf } from './file-text.ts';
import { loadChange } from './freeze.ts';
import { modes } from './git/objects.ts';
import type { Difference, Snapshots } from './git/snapshots.ts';

const indexed = new WeakMap<Change, Map<string, string>>();

/** The digest of each file's edit. */
function editsIn(change: Change): Map<string, string> {
  const edits = indexed.get(change) ?? new Map(change.files.map(({ path, digest }) => [path, digest]));
  indexed.set(change, edits);
  return edits;
}

/**
 * Each file's digest in a revision. The empty path stands for all of it, and one that ends in a slash for the names in
 * a folder. A diff's revision lacks what the diff removes, so there the edit counts too.
 */
export async function fileDigests(
  snapshots: Snapshots,
  target: FrozenTarget,
  revision: string,
  paths: readonly string[],
): Promise<Map<string, string>> {
  const entries = await snapshots.entries(revision, paths);
  const digests = new Map([...entries].flatMap(([path, { id, mode }]) => (mode === modes.tree ? [] : [[path, id]])));
  digests.set('', revision);
  for (const listed of paths.filter((path) => path.endsWith('/'))) {
    const folder = await snapshots.entry(revision, listed.slice(0, -1));
    const children = folder?.mode === modes.tree ? await snapshots.children(folder.id) : [];
    digests.set(listed, digestOf(children.map(({ path }) => path)));
  }
  if (target.type !== 'diff') return digests;
  const edits = editsIn(await loadChange(snapshots, target));
  for (const path of new Set(['', ...paths])) {
    const edit = path === '' ? target.patchDigest : edits.get(path);
    if (edit) digests.set(path, `${digests.get(path) ?? ''}:${edit}`);
  }
  return digests;
}

const keyOf = (search: Search) => JSON.stringify([search.query, search.path]);

/** For each search, the changed files that match it now. */
async function matchesIn(
  snapshots: Snapshots,
  changed: readonly Difference[],
  searches: readonly Search[],
  { encodings }: FrozenTarget,
) {
  const wanted = uniqBy(searches, keyOf).map((search) => ({ ...search, key: keyOf(search), found: [] as string[] }));
  for (const { path, after } of wanted.length > 0 ? changed : []) {
    if (!after || after.mode === modes.submodule) continue;
    const text = textOf(path, await snapshots.body(after.id), encodings).toLowerCase();
    for (const { query, path: folder, found } of wanted) {
      const isBelow = folder === '' || `${path}/`.startsWith(`${folder}/`);
      if (isBelow && text.includes(query.toLowerCase())) found.push(path);
    }
  }
  return new Map(wanted.map(({ key, found }) => [key, found]));
}

/** All that some bases ask of a revision. `changed` is how it differs from the one that they last held for, if known. */
export async function revisionFacts(
  snapshots: Snapshots,
  { target, revision, changed }: { target: FrozenTarget; revision: string; changed: readonly Difference[] | null },
  bases: readonly Basis[],
): Promise<RevisionFacts> {
  const paths = new Set(bases.flatMap(({ files }) => files.map(({ path }) => path)));
  const digests = await fileDigests(snapshots, target, revision, [...paths]);
  const searches = bases.flatMap((basis) => basis.searches);
  const matches = changed && (await matchesIn(snapshots, changed, searches, target));
  return {
    digestOf: (path) => digests.get(path) ?? null,
    changedMatches: (search) => matches?.get(keyOf(search)) ?? null,
  };
}
