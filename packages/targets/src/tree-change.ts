import type { ChangedFile, Limits } from '@tribunal/core';
import { chunk, sumBy } from 'es-toolkit';
import { changedFile, checkChangedBytes, checkFileCount, type FileEdit } from './changed-file.ts';
import { binaryReason, type Exclusions } from './exclusions.ts';
import { type Entry, isRegular, modes } from './git/objects.ts';
import type { Snapshots } from './git/snapshots.ts';
import { diffLines } from './line-diff.ts';
import { type Paired, pairRenames } from './renames.ts';
import { byteStringOf, isBinary } from './text.ts';

type BodyOf = (id: string) => { body: Uint8Array };

function editOf(
  { path, from, before, after }: Paired,
  ignored: string | null,
  objectOf: BodyOf,
  limits: Limits,
): FileEdit {
  const edit = { path, from, oldMode: before?.mode, newMode: after?.mode };
  const excludedFor = (reason: string) => ({
    ...edit,
    hunks: [],
    excluded: reason,
    contentId: `${before?.id} ${after?.id}`,
  });
  if (ignored) return excludedFor(ignored);

  const binary = (entry: Entry | undefined) => entry && isRegular(entry) && isBinary(path, objectOf(entry.id).body);
  const sides = [before, after].filter((entry) => entry !== undefined);
  if (sides.every(binary)) return excludedFor(binaryReason);

  const textOf = (entry: Entry | undefined) => {
    if (!entry || binary(entry)) return '';
    return entry.mode === modes.submodule ? `Subproject commit ${entry.id}\n` : byteStringOf(objectOf(entry.id).body);
  };
  const [old, current] = [textOf(before), textOf(after)];
  checkChangedBytes(Math.abs(current.length - old.length), limits);
  const remarks = [
    ...(binary(before) ? ['was a binary file'] : []),
    ...(binary(after) ? ['is now a binary file'] : []),
  ];
  // A file that becomes a link, or the reverse, means something new even where its bytes are the same.
  const sameKind = !before || !after || isRegular(before) === isRegular(after);
  const hunks = sameKind ? diffLines(old, current) : [...diffLines(old, ''), ...diffLines('', current)];
  const original = before && { id: before.id, text: old };
  return {
    ...edit,
    original,
    hunks,
    excluded: null,
    remarks,
    ...(remarks.length > 0 && { contentId: after?.id ?? '' }),
  };
}

/** The change between two stored revisions. No attribute or marker inside either has a say in what is shown. */
export async function treeChange(
  snapshots: Snapshots,
  { base, head }: { base: string; head: string },
  exclusions: Exclusions,
  limits: Limits,
): Promise<ChangedFile[]> {
  // A renamed file is two differences until it is paired.
  const differences = await snapshots.differences(base, head, limits.changedFiles * 2);
  checkFileCount(differences.length / 2, limits);
  const paired = await pairRenames(differences, snapshots, (path) => exclusions(path) !== null);
  checkFileCount(paired.length, limits);

  const files: ChangedFile[] = [];
  let bytes = 0;
  for (const some of chunk(paired, 100)) {
    // A link or submodule under an ignored name is still shown: the patterns are about text.
    const ignored = ({ path, after }: Paired) => (after && !isRegular(after) ? null : exclusions(path));
    const entries = some.flatMap((file) => (ignored(file) ? [] : [file.before, file.after]));
    const objectOf = await snapshots.load(
      entries.flatMap((entry) => (entry && entry.mode !== modes.submodule ? entry.id : [])),
    );
    for (const file of some) {
      const edit = editOf(file, ignored(file), objectOf, limits);
      bytes += sumBy(edit.hunks, ({ lines }) => sumBy(lines, (line) => line.length));
      checkChangedBytes(bytes, limits);
      files.push(changedFile(edit));
    }
  }
  return files;
}
