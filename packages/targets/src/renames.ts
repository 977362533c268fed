import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path/posix';
import { pipeline } from 'node:stream/promises';
import { chunk, partition } from 'es-toolkit';
import { digestOf } from './digest.ts';
import { type Entry, isRegular } from './git/objects.ts';
import { inScratchRepository } from './git/scratch-repository.ts';
import type { Difference, Snapshots } from './git/snapshots.ts';
import { hasBinaryName } from './text.ts';

export interface Paired extends Difference {
  from?: string;
}

/** A file that is on one side only. */
interface OneSidedFile {
  file: Difference;
  entry: Entry;
  /** Why its bytes are not compared; null if they are. */
  unread: string | null;
}

/** Each added file, with the deleted one that it came from. */
type Sources = [to: Difference, from: Difference][];

/** Git compares every file with every other. Past this product of files and bytes it keeps to its quick ways. */
const mostWork = 6e10;

const bySide = (files: readonly OneSidedFile[]) => partition(files, ({ file }) => file.before !== undefined);

/** Two commits for `git fast-import`. Of a path, git heeds only the order and the last name, so the rest stays out. */
async function* commitsOf(files: readonly OneSidedFile[], snapshots: Snapshots) {
  const numbered = files.map((one, index) => ({ ...one, folder: String(index).padStart(7, '0') }));
  for (const side of ['before', 'after'] as const) {
    yield `commit refs/heads/${side}\ncommitter tribunal <> 0 +0000\ndata 0\n`;
    for (const some of chunk(
      numbered.filter(({ file }) => file[side]),
      100,
    )) {
      const objectOf = await snapshots.load(some.map(({ entry }) => entry.id));
      for (const { file, entry, folder } of some) {
        const { body } = objectOf(entry.id);
        yield `M 100644 inline ${folder}/${digestOf(basename(file.path)).slice(0, 16)}\ndata ${body.length}\n`;
        yield body;
        yield '\n';
      }
    }
  }
}

async function foundByGit(files: readonly OneSidedFile[], snapshots: Snapshots): Promise<Sources> {
  if (bySide(files).some(({ length }) => length === 0)) return [];
  const listed = await inScratchRepository(async (repository) => {
    const stream = join(repository.folder, 'commits');
    await pipeline(commitsOf(files, snapshots), createWriteStream(stream));
    const unpacked = ['pack.compression=0', 'fastimport.unpackLimit=0', 'core.fsync=none'].flatMap((set) => [
      '-c',
      set,
    ]);
    await repository.run([...unpacked, 'fast-import', '--quiet', '--depth=0'], createReadStream(stream));
    const limit = Math.min(files.length, Math.ceil(mostWork / (await stat(stream)).size));
    return repository.run([
      'diff-tree',
      '-r',
      '--name-status',
      '--find-renames',
      `-l${limit}`,
      'before',
      'after',
      '--',
    ]);
  });
  const fileIn = (folder: string | undefined) => (files[Number(folder)] as OneSidedFile).file;
  return [...listed.matchAll(/^R\d+\t(\d+)\/\w+\t(\d+)/gm)].map(([, from, to]) => [fileIn(to), fileIn(from)]);
}

/** Joins equal files, and only those that are unread for the same reason: moving one must not bring in unseen text. */
function movedUnchanged(files: readonly OneSidedFile[]): Sources {
  const keyOf = ({ entry, unread }: OneSidedFile) => `${unread} ${entry.id}`;
  const [deleted, added] = bySide(files);
  const unclaimed = new Map<string, Difference[]>(deleted.map((from) => [keyOf(from), []]));
  for (const from of deleted.toReversed()) unclaimed.get(keyOf(from))?.push(from.file);
  return added.flatMap((to): Sources => {
    const from = unclaimed.get(keyOf(to))?.pop();
    return from ? [[to.file, from]] : [];
  });
}

/** Joins each renamed file's deletion and addition, as `git diff` does. */
export async function pairRenames(
  differences: readonly Difference[],
  snapshots: Snapshots,
  isIgnored: (path: string) => boolean,
): Promise<Paired[]> {
  const oneSided = differences.flatMap((file): OneSidedFile[] => {
    const entry = file.before ?? file.after;
    if (!entry || (file.before && file.after)) return [];
    const kind = isIgnored(file.path) ? 'ignored' : hasBinaryName(file.path) ? 'binary' : null;
    return [{ file, entry, unread: isRegular(entry) ? kind : entry.mode }];
  });
  const [read, unread] = partition(oneSided, (one) => one.unread === null);
  const sources = new Map([...(await foundByGit(read, snapshots)), ...movedUnchanged(unread)]);

  const moved = new Set(sources.values());
  return differences
    .filter((file) => !moved.has(file))
    .map((file) => {
      const from = sources.get(file);
      return from ? { ...file, before: from.before, from: from.path } : file;
    });
}
