// What every step that reads the change in chunks has in common.
import { type ChangedFile, type Ledger, type Seat, withCoverage } from '@tribunal/core';
import { chunksOf, fileOf, halveChunk, renderSegment, type Segment } from '@tribunal/targets';
import { type Docket, names } from '../docket.ts';
import { knownFindings, nestedRules } from '../prompts/context.ts';
import { fenced, paragraphs } from '../prompts/fence.ts';
import type { Prompt } from '../providers/provider.ts';
import { roomFor } from '../room.ts';
import { type Assignment, describeGap, type Gap, withGaps } from '../step.ts';

export const currentRevision = ({ ledger }: Docket): string => ledger.revision;

/** Chunks of the files that are still unread, sized for the smallest seat. */
export async function unreadChunks(docket: Docket, seats: Seat[], fixed: Omit<Prompt, 'task'>): Promise<Segment[][]> {
  const { files } = await docket.change();
  const unread = new Set(docket.ledger.coverage.flatMap(({ path, state }) => (state === 'pending' ? path : [])));
  return chunksOf(files, ({ path }) => unread.has(path), roomFor(docket.brief, seats, fixed));
}

export async function filesOf(docket: Docket, chunk: readonly Segment[]): Promise<ChangedFile[]> {
  const { files } = await docket.change();
  return [...new Set(chunk.map((segment) => fileOf(files, segment)))];
}

/** A chunk, after the rules of its folders and what is already known of its files. */
export async function chunkText({ docket, items, secondAsking }: Assignment<Segment>): Promise<string> {
  const change = await docket.change();
  const paths = (await filesOf(docket, items)).map(({ path }) => path);
  return paragraphs(
    nestedRules(change, paths),
    knownFindings(docket, paths),
    fenced('target', items.map((segment) => renderSegment(change.files, segment)).join('\n\n')),
    secondAsking && 'Your last answer did not list these files in inspected. Read them now, and list each one.',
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

/** A file is reviewed only if no seat has a gap in any part of it. */
export async function withReading(docket: Docket, ledger: Ledger, gaps: readonly Gap<Segment>[]): Promise<Ledger> {
  const { files } = await docket.change();
  const failed = new Map(
    gaps.flatMap((gap) => gap.items.map((segment) => [fileOf(files, segment).path, describeGap(gap)] as const)),
  );
  return withGaps(
    withCoverage(ledger, (path) => failed.get(path)),
    gaps,
  );
}
