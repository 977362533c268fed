import { basename } from 'node:path/posix';
import { memoize } from 'es-toolkit';
import { type Entry, isRegular } from './git/objects.ts';
import type { Difference, Snapshots } from './git/snapshots.ts';
import { byteStringOf, hasBinaryName } from './text.ts';

export interface Paired extends Difference {
  from?: string;
}

/** A file that is on one side only. */
interface OneSidedFile {
  file: Difference;
  id: string;
}

/** Comparing contents is quadratic, so beyond this many pairs only files of the same name are compared. */
const mostComparisons = 2_500;

function areAlike(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  let shared = 0;
  for (const line of a) if (b.has(line)) shared++;
  return shared > Math.max(a.size, b.size) / 2;
}

/** For each added file, the deleted one that it came from: one with the same content, or else with most of its lines. */
async function sourcesOf(added: readonly OneSidedFile[], deleted: readonly OneSidedFile[], snapshots: Snapshots) {
  const sources = new Map<Difference, Difference>();
  const unclaimed = new Set(deleted);
  const claim = (to: OneSidedFile, from: OneSidedFile | undefined) => {
    if (from && unclaimed.delete(from)) sources.set(to.file, from.file);
  };

  const byContent = new Map(deleted.map((from) => [from.id, from]));
  for (const to of added) claim(to, byContent.get(to.id));

  const edited = added.filter(({ file }) => !sources.has(file));
  const compareAll = edited.length * unclaimed.size <= mostComparisons;
  const byName = new Map([...unclaimed].map((from) => [basename(from.file.path), from]));
  const linesIn = memoize(async (id: string) => new Set(byteStringOf(await snapshots.body(id)).split('\n')));
  for (const to of edited) {
    for (const from of compareAll ? unclaimed : [byName.get(basename(to.file.path))]) {
      if (from && areAlike(await linesIn(to.id), await linesIn(from.id))) claim(to, from);
      if (sources.has(to.file)) break;
    }
    // Only deleted files are compared again, and only when every pair is.
    if (compareAll) linesIn.cache.delete(to.id);
    else linesIn.cache.clear();
  }
  return sources;
}

/**
 * Joins each renamed file's deletion and addition, which git cannot do here: revisions are in the store, not on disk.
 * Only files that reviewers read are joined, since moving an excluded one would bring in text that nobody has seen.
 */
export async function pairRenames(
  differences: readonly Difference[],
  snapshots: Snapshots,
  isIgnored: (path: string) => boolean,
): Promise<Paired[]> {
  const oneSided = (file: Difference, entry: Entry | undefined, other: Entry | undefined) =>
    entry && !other && isRegular(entry) && !isIgnored(file.path) && !hasBinaryName(file.path)
      ? { file, id: entry.id }
      : [];
  const added = differences.flatMap((file) => oneSided(file, file.after, file.before));
  const deleted = differences.flatMap((file) => oneSided(file, file.before, file.after));
  const sources = await sourcesOf(added, deleted, snapshots);

  const moved = new Set(sources.values());
  return differences
    .filter((file) => !moved.has(file))
    .map((file) => {
      const from = sources.get(file);
      return from ? { ...file, before: from.before, from: from.path } : file;
    });
}
