// Fits excerpts into a budget, and lays them out as a seat reads them.
import type { Passage } from '@tribunal/core';
import { partition, range, sumBy, uniq } from 'es-toolkit';
import type { Span } from '../parsing/outline.ts';
import { displayPath, rowsOfLine } from '../rendering.ts';
import { byKind } from '../searching/file-kinds.ts';
import { type CodeFile, type Excerpt, lengthOf } from './code-files.ts';

/** Lines that a seat was shown, and the files for whose sake it was. */
export interface ShownPassage extends Passage {
  shownFor: string[];
}

export interface ShownCode {
  text: string;
  passages: ShownPassage[];
}

/** Lines that are not to be shown, and what stands in their place, such as "in the target". */
export interface Withheld extends Span {
  why: string;
}

export type WhyWithheld = (path: string, line: number) => string | undefined;

/** Functions around the edits may take this much of the budget before callers and callees get their turn. */
const enclosingShare = 0.7;
/** With less room than this, nothing more is tried. */
const leastExcerpt = 200;

interface Section {
  file: CodeFile;
  lines: Set<number>;
  relations: string[];
  spans: { span: Span; shownFor: string[] }[];
}

const rowsAt = (file: CodeFile, line: number) => rowsOfLine(`${line} |`, file.line(line));
const sizeOf = (rows: readonly string[]) => sumBy(rows, (row) => Buffer.byteLength(row) + 1);

/** Runs of numbers that follow each other and have the same key. */
function runsOf<Key>(numbers: Iterable<number>, keyOf: (line: number) => Key): (Span & { key: Key })[] {
  const runs: (Span & { key: Key })[] = [];
  for (const line of [...numbers].sort((a, b) => a - b)) {
    const [last, key] = [runs.at(-1), keyOf(line)];
    if (last && last.endLine === line - 1 && last.key === key) last.endLine = line;
    else runs.push({ startLine: line, endLine: line, key });
  }
  return runs;
}

export const spansOf = (lines: Iterable<number>, why: string): Withheld[] =>
  runsOf(new Set(lines), () => why).map(({ startLine, endLine }) => ({ startLine, endLine, why }));

export const linesIn = ({ startLine, endLine }: Span) => range(startLine, endLine + 1);

function rowsOf(file: CodeFile, lines: Iterable<number>, withheld: WhyWithheld): string[] {
  const runs = runsOf(lines, (line) => withheld(file.path, line));
  return runs.flatMap((run, index) => [
    ...(index > 0 && runs[index - 1]?.endLine !== run.startLine - 1 ? ['[…]'] : []),
    ...(run.key
      ? [`[${run.startLine}-${run.endLine}: ${run.key}]`]
      : linesIn(run).flatMap((line) => rowsAt(file, line))),
  ]);
}

const headingOf = (path: string, relations: readonly string[]) =>
  `CONTEXT ${displayPath(path)}${relations.length > 0 ? `\n(${uniq(relations).join('; ')})` : ''}`;

/** Each stretch once for each file that it was shown for. */
function passagesOf({ file, spans }: Section): ShownPassage[] {
  const byOwners = new Map<string, { shownFor: string[]; lines: Set<number> }>();
  for (const { span, shownFor } of spans) {
    const group = byOwners.get(shownFor.join('\0')) ?? { shownFor, lines: new Set() };
    byOwners.set(shownFor.join('\0'), group);
    for (const line of linesIn(span)) group.lines.add(line);
  }
  return [...byOwners.values()].flatMap(({ shownFor, lines }) =>
    runsOf(lines, () => null).map(({ startLine, endLine }) => ({
      path: file.path,
      blob: file.id,
      startLine,
      endLine,
      shownFor,
    })),
  );
}

/** As many of the excerpts as fit in `bytes`, each whole or not at all. No line is given twice. */
export function withinBudget(excerpts: readonly Excerpt[], withheld: WhyWithheld, bytes: number): ShownCode {
  const sections = new Map<string, Section>();
  let used = 0;
  function take({ file, relation, shownFor }: Excerpt, spans: readonly Span[], limit: number): boolean {
    if (limit - used < leastExcerpt) return false;
    const section = sections.get(file.path) ?? { file, lines: new Set(), relations: [], spans: [] };
    const wanted = new Set(spans.flatMap(linesIn).filter((line) => line >= 1 && line <= file.lineCount()));
    const isWorthShowing = (line: number) => !withheld(file.path, line) && file.line(line).trim();
    if (![...wanted].some(isWorthShowing)) return true;
    const fresh = [...wanted].filter((line) => !section.lines.has(line));
    const relations = relation ? [relation] : [];
    const heading = sections.has(file.path)
      ? relations.map((one) => `(${one})`)
      : [headingOf(file.path, relations), ''];
    const cost = sizeOf([...heading, ...(fresh.length > 0 ? ['[…]', ...rowsOf(file, fresh, withheld)] : [])]);
    if (used + cost > limit) return false;
    used += cost;
    for (const line of fresh) section.lines.add(line);
    section.relations.push(...relations);
    section.spans.push(...spans.map((span) => ({ span, shownFor })));
    sections.set(file.path, section);
    return true;
  }

  // Many lines of one function each ask for all of it.
  const outcomes = new Map<string, boolean>();
  function takeOnce(excerpt: Excerpt, spans: readonly Span[], limit: number): boolean {
    const key = JSON.stringify([excerpt.file.path, limit, spans.map((span) => [span.startLine, span.endLine])]);
    const outcome = outcomes.get(key) ?? take(excerpt, spans, limit);
    outcomes.set(key, outcome);
    return outcome;
  }

  const [others, around] = partition(excerpts, ({ relation }) => relation !== undefined);
  const longestSpan = ({ spans }: Excerpt) => Math.max(...spans.map(lengthOf));
  // The short ones go first, so that most hunks get their whole function.
  const ordered = around.sort((a, b) => byKind(a.file, b.file) || longestSpan(a) - longestSpan(b));
  const waiting = ordered.filter((one) => !takeOnce(one, one.spans, bytes * enclosingShare));
  for (const one of others) take(one, one.spans, bytes);
  const tooLong = waiting.filter((one) => !takeOnce(one, one.spans, bytes));
  for (const one of tooLong) takeOnce(one, one.fallback ?? [], bytes);

  const shown = [...sections.values()].sort((a, b) => (a.file.path < b.file.path ? -1 : 1));
  return {
    text: shown
      .map(({ file, lines, relations }) =>
        [headingOf(file.path, relations), ...rowsOf(file, lines, withheld)].join('\n'),
      )
      .join('\n\n'),
    passages: shown.flatMap(passagesOf),
  };
}
