import type { Hunk } from '@tribunal/core';
import { structuredPatch } from 'diff';
import { type ByteString, linesOf } from './text.ts';

/** The search for a shortest diff is quadratic in its length, so past this a file is shown as replaced whole. */
const longestEdit = 2_000;
const noNewline = '\\ No newline at end of file';

function marked(mark: string, text: ByteString): string[] {
  const lines = linesOf(text).map((line) => mark + line);
  return text === '' || text.endsWith('\n') ? lines : [...lines, noNewline];
}

export function diffLines(before: ByteString, after: ByteString, context = 3): Hunk[] {
  if (before === after) return [];
  const patch =
    before && after && structuredPatch('', '', before, after, '', '', { context, maxEditLength: longestEdit });
  if (patch) return patch.hunks.map(({ oldStart, newStart, lines }) => ({ oldStart, newStart, lines }));
  return [{ oldStart: 1, newStart: 1, lines: [...marked('-', before), ...marked('+', after)] }];
}

export interface DiffLine {
  mark: string;
  text: string;
  /** Absent on the side that the line is not on. */
  old?: number;
  new?: number;
}

export function numberLines({ oldStart, newStart, lines }: Hunk): DiffLine[] {
  let [old, current] = [oldStart, newStart];
  return lines.map((line) => {
    const [mark, text] = [line.charAt(0), line.slice(1)];
    return { mark, text, ...(' -'.includes(mark) && { old: old++ }), ...(' +'.includes(mark) && { new: current++ }) };
  });
}
