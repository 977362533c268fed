// A diff as people browse it: numbered rows of bounded length.
import { type Anchor, type ChangedFile, type DiffRow, type Excerpt, isQuoted } from '@tribunal/core';
import { relocate, type Source } from './anchors.ts';
import { type DiffLine, numberLines } from './line-diff.ts';
import { rowsOfLine } from './rendering.ts';
import { unknownLine } from './text.ts';

const kinds: Record<string, DiffRow['kind']> = { '+': 'added', '-': 'removed', ' ': 'context' };
const gap: DiffRow = { kind: 'gap', old: null, new: null, text: '', continued: false };
const contextLines = 3;
const longestExcerpt = 60;

function rowsFor(line: DiffLine): DiffRow[] {
  // A diff target never showed this line.
  if (line.text === unknownLine) return [];
  return rowsOfLine('', line.text).map((text, index) => ({
    kind: kinds[line.mark] ?? 'remark',
    old: line.old ?? null,
    new: line.new ?? null,
    text,
    continued: index > 0,
  }));
}

const numbered = new WeakMap<ChangedFile, DiffRow[]>();

export function diffRowsOf(file: ChangedFile): DiffRow[] {
  const rows =
    numbered.get(file) ??
    file.hunks.flatMap((hunk, index) => [...(index > 0 ? [gap] : []), ...numberLines(hunk).flatMap(rowsFor)]);
  numbered.set(file, rows);
  return rows;
}

function isUnmovedIn(source: Source, anchor: Anchor): boolean {
  if (anchor.side === 'old') return relocate(source, anchor)?.startLine === anchor.startLine;
  const lines = source.lines.slice(anchor.startLine - 1, anchor.endLine);
  return relocate({ ...source, lines, changed: undefined }, anchor) !== null;
}

function fromFile({ lines }: Source, { startLine, endLine }: Anchor, diff: readonly DiffRow[]): DiffRow[] {
  const added = new Set(diff.flatMap((row) => (row.kind === 'added' ? row.new : [])));
  const first = Math.max(1, startLine - contextLines);
  return lines
    .slice(first - 1, endLine + contextLines)
    .flatMap((text, index) => rowsFor({ mark: added.has(first + index) ? '+' : ' ', text, new: first + index }));
}

/** A finding's lines with their surroundings, from the diff if it shows them all. Null if they are not in this source. */
export function excerptOf(source: Source, anchor: Anchor): Omit<Excerpt, 'round'> | null {
  if (!isUnmovedIn(source, anchor)) return null;
  const diff = source.changed ? diffRowsOf(source.changed) : [];
  const first = diff.findIndex((row) => isQuoted(row, anchor));
  const last = diff.findLastIndex((row) => isQuoted(row, anchor));
  const shown = new Set(diff.slice(first, last + 1).flatMap((row) => row[anchor.side] ?? []));
  const rows =
    shown.size > anchor.endLine - anchor.startLine
      ? diff.slice(Math.max(0, first - contextLines), last + 1 + contextLines)
      : fromFile(source, anchor, diff);
  return {
    rows: rows.slice(0, longestExcerpt),
    omitted: Math.max(0, rows.length - longestExcerpt),
    offset: first < 0 ? null : first,
  };
}
