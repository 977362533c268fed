import { type ChangedFile, type Hunk, type Limits, Refusal } from '@tribunal/core';
import { changedFile, checkChangedBytes, checkFileCount, type FileEdit } from './changed-file.ts';
import type { Exclusions } from './exclusions.ts';
import { emptyTree, modes } from './git/objects.ts';
import type { Snapshots } from './git/snapshots.ts';
import { numberLines } from './line-diff.ts';
import { bytesOf, encode } from './text.ts';
import { parseUnifiedDiff } from './unified-diff.ts';

/** Stands for a line that a diff does not show, so that the ones it does show keep their numbers. */
export const unknownLine = '\uFFFC';

/** As much of a file's new side as its hunks reveal. */
function knownContent(hunks: readonly Hunk[], complete: boolean): Buffer {
  const gap = `${encode(unknownLine)}\n`;
  let [text, next, endsFile] = ['', 1, complete];
  for (const hunk of hunks) {
    text += gap.repeat(Math.max(0, hunk.newStart - next));
    next = Math.max(next, hunk.newStart);
    let onNewSide = false;
    for (const line of numberLines(hunk)) {
      if (line.mark === '\\' && onNewSide) [text, endsFile] = [text.slice(0, -1), true];
      onNewSide = line.new !== undefined;
      if (onNewSide) [text, next] = [`${text}${line.text}\n`, next + 1];
    }
    // Context that stops short of the usual three lines has run into the end of the file.
    endsFile ||= hunk === hunks.at(-1) && !hunk.lines.slice(-3).every((line) => line.startsWith(' '));
  }
  return bytesOf(endsFile ? text : text + gap);
}

/** Several commits may edit one file. Reviewers are shown every edit, in order. */
function joined(edits: readonly FileEdit[]): FileEdit {
  return edits.reduce((earlier, later) => ({
    ...later,
    from: earlier.from ?? later.from,
    oldMode: earlier.oldMode,
    newMode: later.newMode,
    hunks: [...earlier.hunks, ...later.hunks],
    excluded: earlier.excluded && later.excluded,
    contentId: `${earlier.contentId ?? ''}${later.contentId ?? ''}`,
    remarks: [`edited by ${edits.length} commits, whose hunks follow each other`],
  }));
}

/** The change that a unified diff describes, and a revision that holds the lines it shows. */
export async function diffChange(
  snapshots: Snapshots,
  diff: string,
  exclusions: Exclusions,
  limits: Limits,
): Promise<{ files: ChangedFile[]; head: string }> {
  checkChangedBytes(Buffer.byteLength(diff), limits);
  const byPath = new Map<string, FileEdit[]>();
  for (const edit of parseUnifiedDiff(diff)) byPath.set(edit.path, [...(byPath.get(edit.path) ?? []), edit]);
  checkFileCount(byPath.size, limits);

  const files = [...byPath.values()].map((edits) => {
    const edit = joined(edits);
    const ignored = edit.newMode === modes.link || edit.newMode === modes.submodule ? null : exclusions(edit.path);
    if (edit.from !== undefined && !ignored !== !exclusions(edit.from)) {
      const remedy = 'Make the diff with --no-renames, so that the content shows.';
      throw new Refusal('invalid', `"${edit.from}" moves across the ignore patterns. ${remedy}`, 'target.diff');
    }
    return changedFile({ ...edit, excluded: edit.excluded ?? ignored });
  });

  const latest = [...byPath.values()]
    .flatMap((edits) => edits.slice(-1))
    .filter((edit) => edit.newMode && !edit.excluded);
  if (
    latest.reduce((sum, { hunks }) => sum + Math.max(0, ...hunks.map((hunk) => hunk.newStart)), 0) > limits.changedBytes
  ) {
    throw new Refusal(
      'too-large',
      "The diff's line numbers are beyond any file within limits.changedBytes.",
      'target.diff',
    );
  }
  const contents = latest.map(({ path, oldMode, newMode, hunks }) => ({
    path,
    mode: newMode === modes.executable ? modes.executable : newMode?.startsWith('100') ? modes.file : modes.link,
    body: knownContent(hunks, oldMode === undefined),
  }));
  return { files, head: await snapshots.write(emptyTree().id, contents) };
}
