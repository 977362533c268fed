// What a push has taken back: edits that the change held when it was last read, and no longer holds.
import type { ChangedFile, Hunk } from '@tribunal/core';
import { diffLines, numberLines } from './line-diff.ts';

const heading = '\\ Taken back since the last review: "-" was added then and is gone now, "+" was removed and is back';

const rowsOf = (file: ChangedFile | undefined) =>
  (file?.hunks ?? []).flatMap(({ lines }) => lines.map((line) => `${line}\n`)).join('');

/** The positions, counted from 1 over all hunks, of the earlier diff's rows that the current one lacks. */
function missingRows(earlier: ChangedFile, current: ChangedFile | undefined): Set<number> {
  const rows = diffLines(rowsOf(earlier), rowsOf(current)).flatMap(numberLines);
  return new Set(rows.flatMap(({ mark, old }) => (mark === '-' && old !== undefined ? old : [])));
}

const context = 3;
const isEdit = (line: string) => line[0] === '+' || line[0] === '-';

/** As in any diff, what a run of edits removes comes before what it adds. */
function removalsFirst(lines: readonly string[]): string[] {
  const ordered: string[][] = [];
  const additions: string[] = [];
  for (const line of lines) {
    if (line[0] === '+') additions.push(line);
    else if (line[0] === '-') ordered.push([line]);
    else ordered.push(additions.splice(0), [line]);
  }
  return [...ordered, additions].flat();
}

/** Cuts a stretch down to its edits and the lines around them. */
function trimmed({ oldStart, newStart, lines }: Hunk): Hunk[] {
  const hunks: Hunk[] = [];
  let [old, current, lastShown] = [oldStart, newStart, Number.NEGATIVE_INFINITY];
  for (const [index, line] of lines.entries()) {
    if (lines.slice(Math.max(0, index - context), index + context + 1).some(isEdit)) {
      if (index > lastShown + 1) hunks.push({ oldStart: old, newStart: current, lines: [heading] });
      hunks.at(-1)?.lines.push(line);
      lastShown = index;
    }
    if (line[0] !== '+') old++;
    if (line[0] !== '-') current++;
  }
  return hunks;
}

/**
 * The edits to one file that were taken back, as hunks from the earlier push to this one. `isInBase` says whether the
 * base has since made an edit itself, so that it has left the change but not the file.
 */
export function hunksTakenBack(
  earlier: ChangedFile,
  current: ChangedFile | undefined,
  isInBase: (row: string) => boolean,
): Hunk[] {
  const missing = missingRows(earlier, current);
  let position = 0;
  return earlier.hunks.flatMap(({ oldStart, newStart, lines }) => {
    const undone = lines.flatMap((row) => {
      const isGone = missing.has(++position) && isEdit(row) && !isInBase(row);
      if (isGone) return (row[0] === '+' ? '-' : '+') + row.slice(1);
      return row[0] === '+' || row[0] === ' ' ? ` ${row.slice(1)}` : [];
    });
    return trimmed({
      oldStart: newStart,
      newStart: current ? newStart : Math.max(1, oldStart),
      lines: removalsFirst(undone),
    });
  });
}

/** What reviewers read in a follow-up: each file of the change with what was taken back in it, then the files that left. */
export function withTakenBack(files: readonly ChangedFile[], takenBack: readonly ChangedFile[]): ChangedFile[] {
  const unjoined = new Map(takenBack.map((file) => [file.path, file]));
  const joined = files.map((file) => {
    const undone = file.excluded ? undefined : unjoined.get(file.path);
    if (!undone) return file;
    unjoined.delete(file.path);
    return { ...file, remarks: [...file.remarks, ...undone.remarks], hunks: [...file.hunks, ...undone.hunks] };
  });
  return [...joined, ...unjoined.values()];
}
