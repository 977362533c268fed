import { basename } from 'node:path/posix';
import { isRegular } from './git/objects.ts';
import type { Difference, Snapshots } from './git/snapshots.ts';
import { byteStringOf, hasBinaryName } from './text.ts';

export interface Paired extends Difference {
  from?: string;
}

/** Comparing contents is quadratic, so beyond this many pairs only files of the same name are compared. */
const mostComparisons = 2_500;

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const line of a) if (b.has(line)) shared++;
  return shared / Math.max(a.size, b.size);
}

/**
 * Joins a deleted and an added file that are the same or mostly so. Only files that reviewers read are joined,
 * since moving an excluded file would otherwise bring in text that nobody has seen.
 */
export async function pairRenames(
  differences: readonly Difference[],
  snapshots: Snapshots,
  isIgnored: (path: string) => boolean,
): Promise<Paired[]> {
  const lone = differences.flatMap((file) => {
    const entry = file.before && file.after ? undefined : (file.before ?? file.after);
    return entry && isRegular(entry) && !isIgnored(file.path) && !hasBinaryName(file.path)
      ? [{ file, id: entry.id }]
      : [];
  });
  const deleted = new Set(lone.filter(({ file }) => file.before));
  const added = lone.filter(({ file }) => file.after);
  const sources = new Map<Difference, Difference>();
  const lineSet = async (id: string) => new Set(byteStringOf(await snapshots.body(id)).split('\n'));
  const join = (to: (typeof lone)[number], from: (typeof lone)[number]) => {
    sources.set(to.file, from.file);
    deleted.delete(from);
  };

  const byContent = new Map([...deleted].map((from) => [from.id, from]));
  for (const to of added) {
    const from = byContent.get(to.id);
    if (from && deleted.has(from)) join(to, from);
  }
  const rest = added.filter(({ file }) => !sources.has(file));
  const compareAll = rest.length * deleted.size <= mostComparisons;
  const byName = new Map([...deleted].map((from) => [basename(from.file.path), from]));
  for (const to of deleted.size > 0 ? rest : []) {
    const candidates = compareAll ? [...deleted] : [byName.get(basename(to.file.path)) ?? []].flat();
    const lines = candidates.length > 0 ? await lineSet(to.id) : new Set<string>();
    for (const from of candidates.filter((candidate) => deleted.has(candidate))) {
      if (likeness(lines, await lineSet(from.id)) <= 0.5) continue;
      join(to, from);
      break;
    }
  }

  const moved = new Set(sources.values());
  return differences
    .filter((file) => !moved.has(file))
    .map((file) => {
      const from = sources.get(file);
      return from ? { ...file, before: from.before, from: from.path } : file;
    });
}
