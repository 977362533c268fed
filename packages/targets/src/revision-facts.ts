// What a judgment's basis is made from, and is checked against.
import type { Basis, Change, FrozenTarget, Passage, RevisionFacts, Search } from '@tribunal/core';
import { uniqBy } from 'es-toolkit';
import { digestOf } from './digest.ts';
import { utf8Of } from './file-text.ts';
import { loadChange } from './freeze.ts';
import { isRegular, modes } from './git/objects.ts';
import type { Difference, Snapshots } from './git/snapshots.ts';
import { bytesOfLines } from './line-ranges.ts';
import { unlessRemoved } from './revision-delta.ts';
import { inScratchFolder } from './scratch-folders.ts';
import { type TextSource, writePacks } from './searching/packs.ts';
import { SearchFailure } from './searching/ripgrep.ts';
import { queryOf, searchPacks } from './searching/searcher.ts';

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

/** What has not been searched by then counts as changed. */
const searchingMs = 60_000;

const keyOf = (search: Search) => JSON.stringify([search.query, search.path, search.regex ?? false]);

/** For each search that can be told, the changed files that match it now. They are searched as a seat's tool would. */
async function matchesIn(source: TextSource, changed: readonly Difference[], searches: readonly Search[]) {
  const found = new Map<string, string[]>();
  if (searches.length === 0) return found;
  const files = changed.flatMap(({ path, after }) =>
    after && after.mode !== modes.submodule ? { ...after, path } : [],
  );
  const signal = AbortSignal.timeout(searchingMs);
  await inScratchFolder(async (folder) => {
    const packs = await writePacks(source, files, folder);
    for (const search of uniqBy(searches, keyOf)) {
      const matches = await searchPacks({ folder, project: source.snapshots.project }, packs, queryOf(search), signal);
      if (matches.isComplete)
        found.set(
          keyOf(search),
          matches.files.map(({ path }) => path),
        );
    }
  }).catch((error) => {
    if (!(error instanceof SearchFailure) && error !== signal.reason) throw error;
  });
  return found;
}

const passageKey = ({ path, blob, startLine, endLine }: Passage) => JSON.stringify([path, blob, startLine, endLine]);
const newline = Buffer.from('\n');
const asWholeLines = (text: Buffer) => Buffer.concat([newline, text, ...(text.at(-1) === newline[0] ? [] : [newline])]);

/** The keys of the passages that a revision still holds, wherever in their files. */
async function standingIn({ snapshots, encodings }: TextSource, revision: string, passages: readonly Passage[]) {
  const entries = await snapshots.entries(
    revision,
    passages.map(({ path }) => path),
  );
  const standing = new Set<string>();
  for (const passage of uniqBy(passages, passageKey)) {
    const { path, blob, startLine, endLine } = passage;
    const entry = entries.get(path);
    if (!entry || !isRegular(entry)) continue;
    const holds = async () => {
      const textOf = async (id: string) => utf8Of(path, await snapshots.body(id), encodings);
      const lines = bytesOfLines(await textOf(blob), startLine, endLine);
      return asWholeLines(await textOf(entry.id)).includes(asWholeLines(lines));
    };
    if (entry.id === blob || (await unlessRemoved(holds))) standing.add(passageKey(passage));
  }
  return standing;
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
  const source = { snapshots, encodings: target.encodings };
  const matches = changed && (await matchesIn(source, changed, searches));
  const standing = await standingIn(
    source,
    revision,
    bases.flatMap(({ passages = [] }) => passages),
  );
  return {
    stands: (passage) => standing.has(passageKey(passage)),
    digestOf: (path) => digests.get(path) ?? null,
    changedMatches: (search) => matches?.get(keyOf(search)) ?? null,
  };
}
