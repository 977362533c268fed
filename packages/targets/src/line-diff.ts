import type { Hunk } from '@tribunal/core';
import { chargeWork } from '@tribunal/pool';
import { diffArrays } from 'diff';
import { sumBy } from 'es-toolkit';
import type { ByteString } from './text.ts';

/** The search for a shortest diff is quadratic in its length, so past this a stretch is shown as replaced whole. */
const longestEdit = 1_000;
const context = 3;
const noNewline = '\\ No newline at end of file';

/** Each keeps its newline, so that a last line without one differs from the same line with one. */
const terminatedLines = (text: ByteString) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** The index of each line, or -1 for one that occurs more than once. */
export function soleOccurrences(lines: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [index, line] of lines.entries()) places.set(line, places.has(line) ? -1 : index);
  return places;
}

/** A line that each side has exactly once, from the middle of such lines: there a long file can be cut in two. */
function landmark(before: readonly string[], after: readonly string[]): [number, number] | undefined {
  const inAfter = soleOccurrences(after);
  const shared = [...soleOccurrences(before)].flatMap(([line, at]): [number, number][] => {
    const there = inAfter.get(line) ?? -1;
    return at >= 0 && there >= 0 ? [[at, there]] : [];
  });
  // Of those near the middle, the one with the median shift is least likely to have been moved.
  const middle = shared.slice(Math.floor(shared.length * 0.4), Math.ceil(shared.length * 0.6));
  return middle.sort(([a, b], [c, d]) => b - a - (d - c))[middle.length >> 1];
}

/** Every line of both sides, each after its mark. */
function markLines(before: string[], after: string[]): string[] {
  const marked = (mark: string, lines: string[]) => lines.map((line) => mark + line);
  const [at, there] = (before.length + after.length > longestEdit && landmark(before, after)) || [];
  if (at !== undefined && there !== undefined) {
    const above = markLines(before.slice(0, at), after.slice(0, there));
    return [...above, ` ${before[at]}`, ...markLines(before.slice(at + 1), after.slice(there + 1))];
  }
  const replaced = () => [...marked('-', before), ...marked('+', after)];
  if (before.length === 0 || after.length === 0) return replaced();
  const edits = diffArrays(before, after, { maxEditLength: longestEdit });
  const length = edits ? sumBy(edits, ({ added, removed, count }) => (added || removed ? count : 0)) : longestEdit;
  chargeWork(length ** 2 / 4);
  if (!edits) return replaced();
  return edits.flatMap(({ added, removed, value }) => marked(added ? '+' : removed ? '-' : ' ', value));
}

export function diffLines(before: ByteString, after: ByteString): Hunk[] {
  const lines = before === after ? [] : markLines(terminatedLines(before), terminatedLines(after));
  const hunks: Hunk[] = [];
  let [oldStart, newStart, lastShown] = [1, 1, Number.NEGATIVE_INFINITY];
  for (const [index, line] of lines.entries()) {
    if (lines.slice(Math.max(0, index - context), index + context + 1).some((near) => near[0] !== ' ')) {
      if (index > lastShown + 1) hunks.push({ oldStart, newStart, lines: [] });
      hunks.at(-1)?.lines.push(...(line.endsWith('\n') ? [line.slice(0, -1)] : [line, noNewline]));
      lastShown = index;
    }
    if (line[0] !== '+') oldStart++;
    if (line[0] !== '-') newStart++;
  }
  return hunks;
}

export interface DiffLine {
  mark: string;
  text: string;
  /** Undefined on the side that the line is not on. */
  old?: number | undefined;
  new?: number | undefined;
}

export function numberLines({ oldStart, newStart, lines }: Hunk): DiffLine[] {
  let [old, current] = [oldStart, newStart];
  return lines.map((line) => {
    const mark = line.charAt(0);
    return {
      mark,
      text: line.slice(1),
      old: ' -'.includes(mark) ? old++ : undefined,
      new: ' +'.includes(mark) ? current++ : undefined,
    };
  });
}

/** The number after an edit of each line that it neither removes nor changes, by its number before. */
export function linesAfterEdit(before: readonly string[], after: readonly string[]): Map<number, number> {
  const rows = numberLines({ oldStart: 1, newStart: 1, lines: markLines([...before], [...after]) });
  return new Map(rows.flatMap((row) => (row.old && row.new ? [[row.old, row.new]] : [])));
}
