import type { Anchor, ChangedFile, Lines } from '@tribunal/core';
import { minBy } from 'es-toolkit';
import { digestOf } from './digest.ts';
import { type DiffLine, numberLines } from './line-diff.ts';
import { displayLine, linesOf } from './text.ts';

/** One file as a quote may be found in it. */
export interface Source {
  path: string;
  blob: string | null;
  /** Its whole new side; empty if it was deleted. */
  lines: readonly string[];
  changed: ChangedFile | undefined;
}

interface NumberedLine {
  number: number;
  text: string;
}

export const sourceLines = (body: Buffer | undefined): string[] => linesOf(body?.toString() ?? '').map(displayLine);

/** Models re-indent and re-wrap what they quote, so only the other characters are compared. */
const squeeze = (text: string) => text.replace(/\s+/g, '');

const codeOf = (path: string, lines: readonly { text: string }[]) =>
  digestOf(
    path,
    lines.map(({ text }) => text),
  ).slice(0, 24);

/** The quote as given, then as it reads without the margins of a prompt or of a diff. */
function quoteVariants(quote: string): string[] {
  const lines = quote.split('\n').map(displayLine);
  const without = (margin: RegExp) => lines.map((line) => line.replace(margin, '')).join('');
  return [...new Set([lines.join(''), without(/^\s*…?\d*[-+ ]?\|/), without(/^[-+]/)].map(squeeze))].filter(Boolean);
}

/** Every place where the squeezed quote occurs in consecutive lines. */
function occurrences<Line extends { text: string }>(lines: readonly Line[], quote: string): Line[][] {
  const squeezed = lines.map(({ text }) => squeeze(text));
  const text = squeezed.join('');
  const found: Line[][] = [];
  let [first, firstEnds] = [0, squeezed[0]?.length ?? 0];
  for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, firstEnds)) {
    while (firstEnds <= at) firstEnds += squeezed[++first]?.length ?? 0;
    let [last, lastEnds] = [first, firstEnds];
    while (lastEnds < at + quote.length) lastEnds += squeezed[++last]?.length ?? 0;
    found.push(lines.slice(first, last + 1));
  }
  return found;
}

const diffLinesOf = (file: ChangedFile | undefined) => file?.hunks.map(numberLines) ?? [];

const numbered = (lines: readonly string[]): NumberedLine[] =>
  lines.map((text, index) => ({ number: index + 1, text }));

const sideOf = (lines: readonly DiffLine[], side: Anchor['side']): NumberedLine[] =>
  lines.flatMap(({ [side]: number, text }) => (number === undefined ? [] : { number, text }));

function placesOf(source: Source, quote: string): { side: Anchor['side']; lines: NumberedLine[] }[] {
  const hunks = diffLinesOf(source.changed);
  const inHunks = (marks: string) =>
    hunks.flatMap((hunk) =>
      occurrences(
        hunk.filter(({ mark }) => marks.includes(mark)),
        quote,
      ),
    );
  const removed = inHunks(' -')
    .filter((lines) => lines.some(({ mark }) => mark === '-'))
    .map((lines) => ({ side: 'old' as const, lines: sideOf(lines, 'old') }));

  let current = occurrences(numbered(source.lines), quote);
  // The hunks of a diff's earlier commits, and a submodule's, show lines that the file does not hold.
  if (current.length === 0) current = inHunks(' +').map((lines) => sideOf(lines, 'new'));
  // A reader of the diff sees a removed line and its replacement as consecutive, and may quote both.
  if (current.length + removed.length === 0) current = inHunks(' +-').map((lines) => sideOf(lines, 'new'));
  return [...current.map((lines) => ({ side: 'new' as const, lines })), ...removed];
}

function isInDiff(file: ChangedFile | undefined, { startLine, endLine }: Omit<Lines, 'path'>): boolean {
  return diffLinesOf(file).some((hunk) =>
    hunk.some((line) => line.new !== undefined && line.new >= startLine && line.new <= endLine),
  );
}

/** What no line shows, such as a rename, a new mode or an empty file, can only be quoted from the heading. */
function isInHeading(file: ChangedFile | undefined, quote: string): boolean {
  if (!file || quote === '' || (file.remarks.length === 0 && file.hunks.length > 0)) return false;
  return squeeze([file.status, ...file.remarks].join(';')).includes(quote);
}

/** Finds a quote in its file, at the place nearest to the claimed line. The quote decides the lines. */
export function anchorQuote(source: Source, claimed: Omit<Lines, 'path'> & { quote: string }): Anchor {
  const { path, blob, changed } = source;
  for (const variant of quoteVariants(claimed.quote)) {
    const distance = ({ lines }: { lines: NumberedLine[] }) => Math.abs((lines[0]?.number ?? 0) - claimed.startLine);
    const place = minBy(placesOf(source, variant), distance);
    if (!place) continue;
    const range = { startLine: place.lines[0]?.number ?? 1, endLine: place.lines.at(-1)?.number ?? 1 };
    const inDiff = place.side === 'old' || isInDiff(changed, range);
    return { path, blob, ...range, side: place.side, anchored: true, inDiff, code: codeOf(path, place.lines) };
  }
  const quoted = squeeze(claimed.quote).replace(/^\(|\)$/g, '');
  const anchored = isInHeading(changed, quoted);
  const startLine = anchored ? 1 : Math.max(1, claimed.startLine);
  const endLine = anchored ? 1 : Math.max(startLine, claimed.endLine);
  const code = codeOf(path, [{ text: '' }, { text: quoted }]);
  return { path, blob, startLine, endLine, side: 'new', anchored, inDiff: false, code };
}

type Location = Pick<Anchor, 'startLine' | 'endLine' | 'inDiff' | 'code'>;

/** Every place in a file, which may be another than the anchor's own, where the anchor's lines stand unchanged. */
export function locationsOf(source: Source, anchor: Anchor): Location[] {
  if (!anchor.anchored) return [];
  const length = anchor.endLine - anchor.startLine + 1;
  const stretches =
    anchor.side === 'new' ? [numbered(source.lines)] : diffLinesOf(source.changed).map((hunk) => sideOf(hunk, 'old'));
  return stretches.flatMap((lines) =>
    lines.flatMap(({ number }, at) => {
      const place = lines.slice(at, at + length);
      if (codeOf(anchor.path, place) !== anchor.code) return [];
      const range = { startLine: number, endLine: number + length - 1 };
      const inDiff = anchor.side === 'old' || isInDiff(source.changed, range);
      return { ...range, inDiff, code: codeOf(source.path, place) };
    }),
  );
}

/** The nearest of those places; null if there is none. */
export const relocate = (source: Source, anchor: Anchor): Location | null =>
  minBy(locationsOf(source, anchor), ({ startLine }) => Math.abs(startLine - anchor.startLine)) ?? null;

/** Whether an anchor lies on a line that the file's diff added or removed. */
export function touchesEdit(file: ChangedFile | undefined, anchor: Anchor): boolean {
  return diffLinesOf(file)
    .flat()
    .some((line) => {
      const number = line.mark === ' ' ? undefined : line[anchor.side];
      return number !== undefined && number >= anchor.startLine && number <= anchor.endLine;
    });
}
