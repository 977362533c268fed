import type { ChangedFile } from '@tribunal/core';
import { sumBy } from 'es-toolkit';
import { headingOf, rowsOf } from './rendering.ts';

/** A stretch of one file's rendered rows. */
export interface Segment {
  /** An index into the change's files. */
  file: number;
  from: number;
  to: number;
}

/** Rows of the stretch before that are shown again, so that nothing is judged without its surroundings. */
export const overlap = 5;
/** A part this small does not overflow because of its size, so halving it further would only spend calls. */
const smallestHalved = 2_000;

const rowBytes = (row: string) => Buffer.byteLength(row) + 1;

export function fileOf(files: readonly ChangedFile[], { file }: Segment): ChangedFile {
  const found = files[file];
  if (!found) throw new Error(`The change has no file number ${file}.`);
  return found;
}

export function renderSegment(files: readonly ChangedFile[], segment: Segment): string {
  const file = fileOf(files, segment);
  const rows = rowsOf(file);
  const partial = segment.from > 0 || segment.to < rows.length;
  const before = rows.slice(Math.max(0, segment.from - overlap), segment.from).filter((row) => row.length < 200);
  const heading = headingOf(file, partial ? ['one part of a long diff; the rest is read separately'] : []);
  return [heading, ...before, ...rows.slice(segment.from, segment.to)].join('\n');
}

const segmentBytes = (files: readonly ChangedFile[], segment: Segment) =>
  Buffer.byteLength(renderSegment(files, segment)) + 2;

/** Cuts a long file at hunk borders where it can, and between rows where it must. */
function segmentsOf(file: ChangedFile, index: number, budget: number): Segment[] {
  const rows = rowsOf(file);
  const segments: Segment[] = [];
  let [from, bytes, border, bytesAtBorder] = [0, 0, 0, 0];
  for (const [at, row] of rows.entries()) {
    if (row === '@@') [border, bytesAtBorder] = [at, bytes];
    if (bytes + rowBytes(row) > budget && at > from) {
      const atBorder = border > from && bytesAtBorder > budget / 2;
      const to = atBorder ? border : at;
      segments.push({ file: index, from, to });
      [from, bytes] = [to, atBorder ? bytes - bytesAtBorder : 0];
    }
    bytes += rowBytes(row);
  }
  return [...segments, { file: index, from, to: rows.length }];
}

/** Sorts a file beside its folder's other files, and a test beside what it tests. */
function sortKeyOf(path: string): string {
  return path
    .replace(/(^|\/)(?:src|lib|main|tests?|__tests__|spec)(?=\/)/g, '')
    .replace(/^\//, '')
    .replace(/(^|\/)test_|(?:[._-](?:test|spec)|Tests?)?\.[^./]+$/g, '$1');
}

/** Fills batches in order, each to at most `budget` unless one item alone is larger. */
export function pack<Item>(items: readonly Item[], sizeOf: (item: Item) => number, budget: number): Item[][] {
  const batches: Item[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = sizeOf(item);
    if (used + size > budget) {
      batches.push([]);
      used = 0;
    }
    batches.at(-1)?.push(item);
    used += size;
  }
  return batches;
}

/** Splits the wanted files into chunks. Every row of every one of them is in exactly one segment. */
export function chunksOf(
  files: readonly ChangedFile[],
  wanted: (file: ChangedFile) => boolean,
  budget: number,
): Segment[][] {
  const segments = files
    .map((file, index) => ({ file, index, sortKey: sortKeyOf(file.path) }))
    .filter(({ file }) => wanted(file))
    .sort((a, b) => (a.sortKey < b.sortKey ? -1 : Number(a.sortKey > b.sortKey)))
    .flatMap(({ file, index }) => segmentsOf(file, index, budget));
  return pack(segments, (segment) => segmentBytes(files, segment), budget);
}

export function halveList<Item>(items: readonly Item[]): Item[][] | null {
  const middle = Math.ceil(items.length / 2);
  return items.length > 1 ? [items.slice(0, middle), items.slice(middle)] : null;
}

/** Null if the chunk cannot usefully be made smaller. */
export function halveChunk(files: readonly ChangedFile[], chunk: readonly Segment[]): Segment[][] | null {
  const [only] = chunk;
  if (chunk.length > 1 || !only) return halveList(chunk);
  const rows = rowsOf(fileOf(files, only)).slice(only.from, only.to);
  if (rows.length < 2 || sumBy(rows, rowBytes) < smallestHalved) return null;
  const middle = only.from + Math.ceil(rows.length / 2);
  return [[{ ...only, to: middle }], [{ ...only, from: middle }]];
}
