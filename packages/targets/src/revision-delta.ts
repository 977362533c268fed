// How the content of two reviews differs, as far as the store still holds both.
import { type Change, type ChangedFile, type FrozenTarget, type Limits, Refusal } from '@tribunal/core';
import { countBy } from 'es-toolkit';
import { sourceLines } from './file-text.ts';
import { loadChange } from './freeze.ts';
import type { Snapshots } from './git/snapshots.ts';
import { type Paired, pairRenames } from './renames.ts';
import { displayPath } from './rendering.ts';
import { hunksTakenBack } from './taken-back.ts';

/** Snapshots refuse an object that retention has removed. */
export async function unlessRemoved<Result>(read: () => Promise<Result>): Promise<Result | null> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The files that differ between two revisions, with renames paired. Null if that cannot be told, or they are too many. */
export function revisionDelta(
  snapshots: Snapshots,
  from: string,
  to: string,
  limits: Limits,
): Promise<Paired[] | null> {
  const most = limits.changedFiles * 4;
  return unlessRemoved(async () => {
    const differences = await snapshots.differences(from, to, most);
    return differences.length > most ? null : pairRenames(differences, snapshots, () => false);
  });
}

/** Whether a row of the earlier diff is still true of the file, although the change no longer holds it. */
async function keptByBase(snapshots: Snapshots, earlier: FrozenTarget, now: FrozenTarget, paths: [string, string]) {
  if (earlier.base === now.base) return () => false;
  const countsIn = async ({ head, encodings }: FrozenTarget, path: string) =>
    countBy(sourceLines(path, await snapshots.read(head, path), encodings), (line) => ` ${line}`);
  const [before, after] = [await countsIn(earlier, paths[0]), await countsIn(now, paths[1])];
  return (row: string) => {
    const growth = (after[` ${row.slice(1)}`] ?? 0) - (before[` ${row.slice(1)}`] ?? 0);
    return row[0] === '+' ? growth >= 0 : growth <= 0;
  };
}

/** What the lines do not show of a file's way from the earlier push to this one. */
function remarksOn(earlier: ChangedFile, current: ChangedFile | undefined, path: string): string[] {
  const undone = [...(earlier.status === 'modified' ? [] : [earlier.status]), ...earlier.remarks];
  const lost = undone.filter((remark) => remark !== current?.status && !current?.remarks.includes(remark));
  return [
    ...(current ? [] : ['no longer part of the change; this shows what the latest push took back']),
    ...(path === earlier.path ? [] : [`the last review saw it as ${displayPath(earlier.path)}`]),
    ...(lost.length > 0 ? [`taken back: ${lost.join(', ')}`] : []),
  ];
}

/** The edits that an earlier change held and the current one does not. Null if the earlier one is no longer kept. */
export function takenBack(
  snapshots: Snapshots,
  earlier: FrozenTarget,
  now: FrozenTarget,
  limits: Limits,
): Promise<Change['files'] | null> {
  return unlessRemoved(async () => {
    const [before, after] = [await loadChange(snapshots, earlier), await loadChange(snapshots, now)];
    const delta = (await revisionDelta(snapshots, earlier.head, now.head, limits)) ?? [];
    const renamed = new Map(delta.flatMap(({ from, path }) => (from === undefined ? [] : [[from, path]])));
    const current = new Map(after.files.map((file) => [file.path, file]));
    const files: ChangedFile[] = [];
    for (const file of before.files) {
      const path = renamed.get(file.path) ?? file.path;
      if (file.excluded || current.get(path)?.digest === file.digest) continue;
      const isInBase = await keptByBase(snapshots, earlier, now, [file.path, path]);
      const hunks = hunksTakenBack(file, current.get(path), isInBase);
      const remarks = remarksOn(file, current.get(path), path);
      if (hunks.length + remarks.length > 0) files.push({ ...file, path, status: 'modified', remarks, hunks });
    }
    return files;
  });
}
