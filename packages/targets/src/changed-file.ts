import { isUtf8 } from 'node:buffer';
import { type ChangedFile, type Hunk, type Limits, plural, Refusal } from '@tribunal/core';
import { digestOf } from './digest.ts';
import { modes } from './git/objects.ts';
import { soleOccurrences } from './line-diff.ts';
import { displayPath } from './rendering.ts';
import { type ByteString, bytesOf, decode, displayLine, linesOf } from './text.ts';

export interface FileEdit {
  path: string;
  from?: string | undefined;
  /** Absent on the side that the file is not on. */
  oldMode: string | undefined;
  newMode: string | undefined;
  /** In bytes, one to a character. */
  hunks: Hunk[];
  excluded: string | null;
  unshown?: string;
  runnable?: boolean;
  /** Stands in for the hunks of an excluded file, in its digest. */
  contentId?: string;
  /** The file before the edit. A diff does not show it. */
  original?: { id: string; text: ByteString } | undefined;
  remarks?: string[];
}

const kinds: Record<string, string> = {
  [modes.link]: 'a symbolic link; the line is its target',
  [modes.submodule]: 'a submodule; the line is its commit',
};

function remarksOn({ from, oldMode, newMode, hunks, remarks = [] }: FileEdit): string[] {
  const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => line[0] !== '\\');
  const nulLines = lines.filter((line) => line.includes('\0')).length;
  const endings = new Set(lines.map((line) => line.endsWith('\r')));
  return [
    from !== undefined && `renamed from ${displayPath(from)}`,
    oldMode && newMode && oldMode !== newMode && `mode changed from ${oldMode} to ${newMode}`,
    !oldMode && newMode === modes.executable && 'executable',
    kinds[newMode ?? oldMode ?? ''],
    nulLines > 0 && `NUL bytes, which are not shown, on ${plural(nulLines, 'line')}`,
    !isUtf8(bytesOf(lines.join(''))) && 'not UTF-8, so some characters cannot be shown',
    endings.size > 1 && 'some lines end in CRLF and some in LF',
    ...remarks,
  ].filter((remark) => typeof remark === 'string');
}

function statusOf({ from, oldMode, newMode }: FileEdit): ChangedFile['status'] {
  if (from !== undefined) return 'renamed';
  return oldMode && newMode ? 'modified' : newMode ? 'added' : 'deleted';
}

/**
 * A hunk around a line that the file has only once can sit nowhere else, so a rebase may move it. Any other hunk could
 * fit in several places, and is the same edit only at the same line of the same file.
 */
function placesOf({ hunks, original }: FileEdit): (string | null)[] {
  const sole = soleOccurrences(linesOf(original?.text ?? ''));
  const isLandmark = (line: string) => ' -'.includes(line.charAt(0)) && (sole.get(line.slice(1)) ?? -1) >= 0;
  return hunks.map(({ oldStart, lines }) => (lines.some(isLandmark) ? null : `${original?.id ?? ''}:${oldStart}`));
}

export function changedFile(edit: FileEdit): ChangedFile {
  const { path, from, oldMode, newMode, hunks, excluded, unshown, runnable, contentId } = edit;
  return {
    path,
    status: statusOf(edit),
    remarks: remarksOn(edit),
    hunks: excluded
      ? []
      : hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map((line) => displayLine(decode(line))) })),
    excluded,
    ...(unshown && { unshown }),
    ...(runnable && { runnable }),
    digest: digestOf(
      path,
      from,
      oldMode,
      newMode,
      contentId,
      hunks.map(({ lines }) => lines),
      placesOf(edit),
    ).slice(0, 32),
  };
}

export function checkFileCount(count: number, { changedFiles }: Limits): void {
  if (count <= changedFiles) return;
  const remedy = 'Split the change, or raise limits.changedFiles.';
  throw new Refusal('too-large', `The change has more than ${changedFiles} files. ${remedy}`, 'target');
}

export function checkChangedBytes(bytes: number, { changedBytes }: Limits): void {
  if (bytes <= changedBytes) return;
  const remedy = 'Split the change, ignore generated files, or raise limits.changedBytes.';
  throw new Refusal('too-large', `The change has more than ${changedBytes} bytes of text. ${remedy}`, 'target');
}
