import type { ChangedFile, Lines } from '@tribunal/core';
import { numberLines } from './line-diff.ts';

/** Longer lines continue on further rows, so that even a minified file can be split between chunks. */
const longestRow = 1_000;

/** A name is shown as it is, unless that would break the line or lose its edges. */
export const displayPath = (path: string): string =>
  /(?!\t)[\p{Cc}\u2028\u2029]|^\s|\s$/u.test(path) ? JSON.stringify(path) : path;

export function rowsOfLine(prefix: string, text: string): string[] {
  if (text.length <= longestRow) return [prefix + text];
  const pieces = text.match(new RegExp(`.{1,${longestRow}}`, 'gsu')) ?? [];
  return pieces.map((piece, index) => (index === 0 ? prefix : `…${prefix}`) + piece);
}

const rendered = new WeakMap<ChangedFile, string[]>();

/** A file's diff as models read it. Every row has a prefix, so no content can pass for a heading. */
export function rowsOf(file: ChangedFile): string[] {
  const rows =
    rendered.get(file) ??
    file.hunks.flatMap((hunk, index) => [
      ...(index > 0 ? ['@@'] : []),
      ...numberLines(hunk).flatMap((line) => rowsOfLine(`${line.new ?? ''}${line.mark}|`, line.text)),
    ]);
  rendered.set(file, rows);
  return rows;
}

export function headingOf(file: ChangedFile, extra: readonly string[] = []): string {
  return `FILE ${displayPath(file.path)}\n(${[file.status, ...file.remarks, ...extra].join('; ')})`;
}

/** Some lines of an added file, as if they were all of it. They keep their numbers. */
export function withinLines(file: ChangedFile, excerpt: Lines | undefined): ChangedFile {
  if (excerpt?.path !== file.path) return file;
  const { startLine, endLine } = excerpt;
  const hunks = file.hunks.flatMap((hunk) => {
    const within = numberLines(hunk).filter(({ new: number = 0 }) => number >= startLine && number <= endLine);
    const newStart = within[0]?.new;
    return newStart ? { oldStart: 0, newStart, lines: within.map(({ mark, text }) => mark + text) } : [];
  });
  const remarks = [
    ...file.remarks,
    `only lines ${startLine} to ${endLine} are under review; do not report the rest as missing`,
  ];
  return { ...file, remarks, hunks };
}

export const renderFile = (file: ChangedFile): string => [headingOf(file), ...rowsOf(file)].join('\n');
