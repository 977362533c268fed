import type { ChangedFile, Limits } from '@tribunal/core';
import { chunk, sumBy } from 'es-toolkit';
import { changedFile, checkChangedBytes, checkFileCount, type FileEdit } from './changed-file.ts';
import { binaryReason, type Exclusions } from './exclusions.ts';
import { type Entry, isRegular, modes } from './git/objects.ts';
import type { Snapshots } from './git/snapshots.ts';
import { diffLines } from './line-diff.ts';
import { isProgram } from './programs.ts';
import { type Paired, pairRenames } from './renames.ts';
import { type ByteString, byteStringOf, isBinary } from './text.ts';

type BodyOf = (id: string) => { body: Uint8Array };

/** One side of a file: empty if it is absent, and null if it is binary. */
function textOf(path: string, entry: Entry | undefined, objectOf: BodyOf): ByteString | null {
  if (!entry) return '';
  if (entry.mode === modes.submodule) return `Subproject commit ${entry.id}\n`;
  const { body } = objectOf(entry.id);
  return isRegular(entry) && isBinary(path, body) ? null : byteStringOf(body);
}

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

  // Each side is judged under its own name, or a rename could bring in text that was once excluded.
  const [old, current] = [textOf(from ?? path, before, objectOf), textOf(path, after, objectOf)];
  const runnable = after !== undefined && current === null && isProgram(path, after.mode, objectOf(after.id).body);
  if ((!before || old === null) && (!after || current === null)) return { ...excludedFor(binaryReason), runnable };

  const remarks = [
    ...(old === null ? ['was a binary file'] : []),
    ...(current === null ? ['is now a binary file'] : []),
  ];
  const [left, right] = [old ?? '', current ?? ''];
  checkChangedBytes(Math.abs(right.length - left.length), limits);
  // A file that becomes a link, or the reverse, is shown as replaced whole, even if its bytes are the same.
  const sameKind = !before || !after || isRegular(before) === isRegular(after);
  const hunks = sameKind ? diffLines(left, right) : [...diffLines(left, ''), ...diffLines('', right)];
  const original = before && { id: before.id, text: left };
  return {
    ...edit,
    original,
    hunks,
    excluded: null,
    remarks,
    runnable,
    ...(current === null && { unshown: `${binaryReason}; only the removal of its old text was read` }),
    ...(remarks.length > 0 && { contentId: after?.id ?? '' }),
  };
}

/** The change between two stored revisions. Git attributes and markers inside them cannot hide a file. */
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
