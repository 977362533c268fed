// What every step that reads the change in chunks has in common.
import { type ChangedFile, type Ledger, protocols, type Seat, withCoverage } from '@tribunal/core';
import { chunksOf, fileOf, halveChunk, renderFile, renderSegment, type Segment, withinLines } from '@tribunal/targets';
import { type Docket, names } from '../docket.ts';
import { knownFindings, nestedRules } from '../prompts/context.ts';
import { fenced, paragraphs } from '../prompts/fence.ts';
import type { Framing } from '../providers/provider.ts';
import { roomFor } from '../room.ts';
import { type Assignment, describeGap, type Gap, withAbsences } from '../step.ts';

export const currentRevision = ({ ledger }: Docket): string => ledger.revision;

/** Chunks of the files that are still unread, sized for the smallest seat. */
export async function unreadChunks(docket: Docket, seats: Seat[], fixed: Framing): Promise<Segment[][]> {
  const { files } = await docket.change();
  const unread = new Set(docket.ledger.coverage.flatMap(({ path, state }) => (state === 'pending' ? path : [])));
  return chunksOf(files, ({ path }) => unread.has(path), roomFor(docket.brief, seats, fixed));
}

/** All of the target as one part, or no part if every file is excluded. */
export async function wholeTarget(docket: Docket): Promise<Segment[][]> {
  return chunksOf((await docket.change()).files, ({ excluded }) => !excluded, Number.MAX_SAFE_INTEGER);
}

/** Files that are read whole: all of the target, unless some are named. */
export async function wholeText(docket: Docket, files?: readonly ChangedFile[]): Promise<string> {
  const shown = files ?? (await docket.change()).files.filter(({ excluded }) => !excluded);
  return fenced(
    'target',
    shown.map((file) => renderFile(withinLines(file, docket.brief.options.excerpt))).join('\n\n'),
  );
}

export async function filesOf(docket: Docket, chunk: readonly Segment[]): Promise<ChangedFile[]> {
  const { files } = await docket.change();
  return [...new Set(chunk.map((segment) => fileOf(files, segment)))];
}

/** A chunk, after the rules of its folders and what is already known of its files. */
export async function chunkText({ docket, items, secondAsking }: Assignment<Segment>): Promise<string> {
  const change = await docket.change();
  const files = await filesOf(docket, items);
  const paths = files.map(({ path }) => path);
  const { readsDelta, readsWhole } = protocols[docket.brief.protocol];
  return paragraphs(
    nestedRules(change, paths),
    // The other protocols start every review from a fresh context.
    readsDelta && knownFindings(docket, paths),
    readsWhole
      ? await wholeText(docket, files)
      : fenced('target', items.map((segment) => renderSegment(change.files, segment)).join('\n\n')),
    secondAsking && 'An earlier answer left these files out of inspected. Read them now, and list each one.',
  );
}

/** The segments whose files a reply does not claim to have read. Inline text has no name that a seat could miss. */
export async function uninspected(
  { docket, items }: Assignment<Segment>,
  inspected: readonly string[],
): Promise<Segment[]> {
  if (docket.brief.target.type === 'text' && inspected.length > 0) return [];
  const { files } = await docket.change();
  return items.filter((segment) => !inspected.some((written) => names(written, fileOf(files, segment).path)));
}

export const halveReading = async (chunk: Segment[], docket: Docket): Promise<Segment[][] | null> =>
  halveChunk((await docket.change()).files, chunk);

/** A file is reviewed only if no seat has a gap in any part of it, or a quorum makes up for those that have. */
export async function withReading(docket: Docket, ledger: Ledger, gaps: readonly Gap<Segment>[]): Promise<Ledger> {
  const { files } = await docket.change();
  const failed = new Map(
    gaps.flatMap((gap) => gap.items.map((segment) => [fileOf(files, segment).path, describeGap(gap)] as const)),
  );
  const next = withAbsences(ledger, docket.brief, gaps);
  return withCoverage(next, (path) => (next.failures.length > 0 ? failed.get(path) : undefined));
}
