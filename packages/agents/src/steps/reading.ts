// What every step that reads the change in chunks has in common.
import {
  type ChangedFile,
  type Ledger,
  type Passage,
  protocols,
  type Reading,
  type Seat,
  type Statements,
  withCoverage,
} from '@tribunal/core';
import { chunksOf, fileOf, halveChunk, renderFile, renderSegment, type Segment, withinLines } from '@tribunal/targets';
import { basisOf, distinctPassages } from '../basis.ts';
import { roomFor } from '../prompt-size.ts';
import { knownFindings, nestedRules, takenBackRule } from '../prompts/context.ts';
import { fenced, paragraphs } from '../prompts/fence.ts';
import { memoriesOf } from '../prompts/memories.ts';
import type { Framing } from '../providers/provider.ts';
import { type Answered, type Assignment, describeGap, type StepResults, withAbsences } from '../step.ts';
import type { StepContext } from '../step-context.ts';

export const currentRevision = ({ ledger }: StepContext): string => ledger.revision;

/** Chunks of the files that are still unread, sized for the smallest seat. */
export async function unreadChunks(context: StepContext, seats: Seat[], fixed: Framing): Promise<Segment[][]> {
  const files = await context.filesToRead();
  const { coverage, takenBack } = context.ledger;
  const unread = new Set([
    ...coverage.flatMap(({ path, state }) => (state === 'pending' ? path : [])),
    ...(takenBack?.read ? [] : await context.takenBack()).map(({ path }) => path),
  ]);
  return chunksOf(files, ({ path, excluded }) => unread.has(path) && !excluded, roomFor(context.spec, seats, fixed));
}

/** All of the target as one part, or no part if every file is excluded. */
export async function wholeTarget(context: StepContext): Promise<Segment[][]> {
  return chunksOf((await context.change()).files, ({ excluded }) => !excluded, Number.MAX_SAFE_INTEGER);
}

/** Files that are read whole: all of the target, unless some are named. */
export async function wholeText(context: StepContext, files?: readonly ChangedFile[]): Promise<string> {
  const shown = files ?? (await context.change()).files.filter(({ excluded }) => !excluded);
  return fenced(
    'target',
    shown.map((file) => renderFile(withinLines(file, context.spec.options.excerpt))).join('\n\n'),
  );
}

export async function filesOf(context: StepContext, chunk: readonly Segment[]): Promise<ChangedFile[]> {
  const files = await context.filesToRead();
  return [...new Set(chunk.map((segment) => fileOf(files, segment)))];
}

/** A chunk, after the rules of its folders and what is already known of its files. */
export async function chunkText({ context, items, secondAsking }: Assignment<Segment>): Promise<string> {
  const change = await context.change();
  const [files, all] = [await filesOf(context, items), await context.filesToRead()];
  const paths = files.map(({ path }) => path);
  const { readsDelta, readsWhole } = protocols[context.spec.protocol];
  return paragraphs(
    nestedRules(change, paths),
    memoriesOf(context, paths),
    // The other protocols start every review from a fresh context.
    readsDelta && knownFindings(context, paths),
    (await context.takenBack()).some(({ path }) => paths.includes(path)) && takenBackRule,
    readsWhole
      ? await wholeText(context, files)
      : fenced('target', items.map((segment) => renderSegment(all, segment)).join('\n\n')),
    secondAsking && 'An earlier answer left these files out of inspected. Read them now, and list each one.',
  );
}

/** The segments whose files a reply does not claim to have read. Inline text has no name that a seat could miss. */
export async function uninspected(
  { context, items }: Assignment<Segment>,
  inspected: readonly string[],
): Promise<Segment[]> {
  if (context.spec.target.type === 'text' && inspected.length > 0) return [];
  const files = await context.filesToRead();
  const read = new Set(inspected.map(await context.resolvePaths(inspected)));
  return items.filter((segment) => !read.has(fileOf(files, segment).path));
}

export const halveReading = async (chunk: Segment[], context: StepContext): Promise<Segment[][] | null> =>
  halveChunk(await context.filesToRead(), chunk);

/** What one reviewer's reading of one chunk rests on. Nothing if its reply was saved with no record of that. */
async function readingsOf(
  context: StepContext,
  { items, answer, lookups, byFallback }: Answered<Segment, Statements>,
): Promise<Reading[]> {
  if (!lookups) return [];
  const { coverage, revision } = context.ledger;
  // Reviewers list folders to find their way. To rest on that, a reading would end with every file that is added.
  const opened = lookups.paths.filter((path) => !path.endsWith('/'));
  const read = (await filesOf(context, items)).map(({ path }) => path);
  const cleared = answer.clearances.map(({ claim }) => claim);
  const basis = await basisOf(context, {
    revision,
    lookups: [{ paths: opened, searches: lookups.searches }],
    cited: cleared,
    apartFrom: read,
  });
  const changed = new Set(coverage.map(({ path }) => path));
  const own = { paths: read.filter((path) => changed.has(path)), basis, ...(byFallback && { byFallback }) };
  if (own.paths.length === read.length) return [own];
  // A file that left the change was read for the sake of those that were carried over, so they rest on that reading too.
  const files = basis.files.filter(({ path }) => !changed.has(path) && !read.includes(path));
  if (files.length === 0) return [own];
  const carried = [...new Set(context.ledger.readings?.flatMap(({ paths }) => paths))];
  return [own, { ...own, paths: carried, basis: { ...basis, files, searches: [] } }];
}

/** Each file rests on the context that was shown for its own sake, so that an edit to one leaves its chunk's others read. */
function contextReadings(revision: string, answers: readonly Answered<Segment, Statements>[]): Reading[] {
  const byFile = new Map<string, Passage[]>();
  for (const passage of answers.flatMap(({ lookups }) => lookups?.passages ?? [])) {
    for (const path of passage.shownFor) if (!byFile.get(path)?.push(passage)) byFile.set(path, [passage]);
  }
  return [...byFile].map(([path, passages]) => ({
    paths: [path],
    basis: { revision, files: [], searches: [], passages: distinctPassages(passages) },
  }));
}

/** A file is reviewed only if no seat has a gap in any part of it, or a quorum makes up for those that have. */
export async function withReading(
  context: StepContext,
  ledger: Ledger,
  { answers, gaps }: StepResults<Segment, Statements>,
): Promise<Ledger> {
  const files = await context.filesToRead();
  const pathsOf = ({ items }: { items: Segment[] }) => items.map((segment) => fileOf(files, segment).path);
  const failed = new Map(gaps.flatMap((gap) => pathsOf(gap).map((path) => [path, describeGap(gap)] as const)));
  const unrecorded = new Set(answers.flatMap((answered) => (answered.lookups ? [] : pathsOf(answered))));
  const readings = (await Promise.all(answers.map((answered) => readingsOf(context, answered))))
    .flat()
    .concat(contextReadings(context.ledger.revision, answers))
    .map((reading) => ({ ...reading, paths: reading.paths.filter((path) => !unrecorded.has(path)) }));
  const next = {
    ...withAbsences(ledger, context.spec, gaps),
    readings: [...(ledger.readings ?? []), ...readings],
    ...(ledger.takenBack && { takenBack: { ...ledger.takenBack, read: gaps.length === 0 } }),
  };
  return withCoverage(next, (path) => (next.failures.length > 0 ? failed.get(path) : undefined));
}
