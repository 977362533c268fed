import { messageOf, type Search } from '@tribunal/core';
import { sumBy } from 'es-toolkit';
import { FolderCache, type FolderRequest } from '../folder-cache.ts';
import type { Pack, PackedFile, Packs, Revision } from './packs.ts';
import { type Pattern, ripgrep, SearchFailure } from './ripgrep.ts';

export interface Query extends Pattern {
  /** The file or folder to search. "" is the root. */
  path: string;
  /** What lies near this path is searched first, which counts if there are too many matches to take them all. */
  near?: string | undefined;
}

export interface FileMatches extends Omit<PackedFile, 'offset'> {
  /** `offset` is where a matching line begins in the file, as `utf8Of` gives it. */
  lines: { offset: number; text: string }[];
}

export interface Matches {
  /** By kind, and then by path, unless the query has a `near`. */
  files: FileMatches[];
  /** False if some text was not searched. */
  isComplete: boolean;
}

const mostLines = 20_000;

export const queryOf = ({ query, path, regex }: Search): Query => ({
  texts: [query],
  as: regex ? 'regex' : 'text',
  path,
});

function nearestFirst(packs: readonly Pack[], near: string | undefined): readonly Pack[] {
  const centre = near === undefined ? -1 : packs.findIndex(({ files }) => files.some(({ path }) => path === near));
  const distance = new Map(packs.map((pack, index) => [pack, Math.abs(index - centre)]));
  return packs.toSorted((a, b) => (distance.get(a) ?? 0) - (distance.get(b) ?? 0));
}

export async function searchPacks(
  where: { folder: string; project: string },
  all: Packs,
  query: Query,
  signal: AbortSignal,
): Promise<Matches> {
  const below = query.path === '' ? '' : `${query.path}/`;
  const isAsked = ({ path }: PackedFile) => path.startsWith(below) || path === query.path;
  const packs = nearestFirst(all.packs, query.near).filter(({ files }) => files.some(isAsked));
  if (packs.length === 0) return { files: [], isComplete: all.isWhole };

  const named = new Map(packs.map(({ name, files }) => [name, { files, at: 0 }]));
  const found = new Map<PackedFile, FileMatches>();
  let count = 0;
  await ripgrep({ ...where, files: [...named.keys()], pattern: query }, signal, ({ file: name, offset, text }) => {
    const pack = named.get(name);
    while (pack && (pack.files[pack.at + 1]?.offset ?? Number.POSITIVE_INFINITY) <= offset) pack.at++;
    const file = pack?.files[pack.at];
    if (!file || !isAsked(file)) return true;
    const matches = found.get(file) ?? { path: file.path, id: file.id, kind: file.kind, lines: [] };
    found.set(file, matches);
    matches.lines.push({ offset: offset - file.offset, text });
    return ++count < mostLines;
  });
  return { files: [...found.values()], isComplete: all.isWhole && count < mostLines };
}

/** Searches revisions, each of which is written to disk once. */
export class Searcher {
  /** At most 32 revisions are kept that nobody is using, and at most 2 GB. */
  readonly #written = new FolderCache<Packs>({
    folders: () => 32,
    weigh: ({ packs }) => 1 + sumBy(packs, ({ bytes, files }) => bytes / 64e6 + files.length / 20_000),
    idleMs: 15 * 60_000,
  });

  /** `write` does what `packRevision` does, wherever it sees fit. */
  constructor(private readonly write: (source: Revision, folder: string, signal: AbortSignal) => Promise<Packs>) {}

  /** Begins to write a revision, for a search that is likely to come. */
  prepare(source: Revision, signal: AbortSignal): void {
    this.#written.use(this.#request(source, signal), async () => {}).catch(() => {});
  }

  /** Throws a `SearchFailure` if ripgrep or the disk fails. */
  async search(source: Revision, query: Query, signal: AbortSignal): Promise<Matches> {
    const [request, { project }] = [this.#request(source, signal), source.snapshots];
    return this.#written
      .use(request, ({ folder, facts }) => searchPacks({ folder, project }, facts, query, signal))
      .catch((error) => {
        // Something else has cleared the temporary folder, so the next search writes the revision again.
        if (/ENOENT|No such file/.test(messageOf(error))) this.#written.forget(request.key);
        const code = /^(ENOSPC|EDQUOT|EIO|EROFS|EACCES|ENOENT): /.exec(messageOf(error))?.[1];
        throw code ? new SearchFailure(`the worker's disk failed (${code})`) : error;
      });
  }

  close(): Promise<void> {
    return this.#written.clear();
  }

  #request(source: Revision, signal: AbortSignal): FolderRequest<Packs> {
    const key = JSON.stringify([source.snapshots.project, source.revision, source.encodings]);
    return { key, fill: (folder, filling) => this.write(source, folder, filling), signal };
  }
}
