import { type Ledger, type ModelStep, type Seat, type Statements, withStatements } from '@tribunal/core';
import type { Segment } from '@tribunal/targets';
import type * as z from 'zod';
import { observe, type Reported, tooMany } from '../observations.ts';
import { paragraphs } from '../prompts/fence.ts';
import { outline } from '../prompts/outline.ts';
import { withChunkContext } from '../prompts/surroundings.ts';
import type { Framing } from '../providers/provider.ts';
import type { Assignment, Step, StepResults } from '../step.ts';
import type { StepContext } from '../step-context.ts';
import {
  chunkText,
  currentRevision,
  filesOf,
  halveReading,
  uninspected,
  unreadChunks,
  wholeTarget,
  withReading,
} from './reading.ts';

/** What a protocol supplies to define its reading step. */
export interface Reading<Reply, Kept> {
  name: ModelStep;
  round?(ledger: Ledger): number;
  reply: z.ZodType<Reply>;
  /** A target that is read whole is never split, and its readers get no tools. */
  whole?: boolean;
  framing(context: StepContext, seat: Seat): Promise<Framing>;
  /** In place of the unread files, packed as tightly as the seats allow. */
  chunks?(context: StepContext, seats: Seat[], framing: Framing): Promise<Segment[][]>;
  findings(reply: Reply, seat: Seat): Reported[];
  problems?(reply: Reply, assignment: Assignment<Segment>): string[];
  /** What else is kept of a reply, with secrets masked. */
  keep(reply: Reply, assignment: Assignment<Segment>): Promise<Kept>;
  /** Goes on from a ledger that has the observations, the coverage and the failures. */
  record(
    ledger: Ledger,
    results: StepResults<Segment, Statements & Kept>,
    context: StepContext,
  ): Ledger | Promise<Ledger>;
}

const sizeOf = ({ instructions, background }: Framing) => instructions.length + background.length;

async function outlineBeside(context: StepContext, chunk: readonly Segment[]): Promise<string> {
  const shown = (await filesOf(context, chunk)).map(({ path }) => path);
  return outline((await context.change()).files, shown, context.ledger);
}

/** The step in which seats read the target, blind to each other, and report what they find. */
export function readingStep<Reply extends { inspected: string[] }, Kept extends object>(
  reading: Reading<Reply, Kept>,
): Step<Segment, Reply, Statements & Kept> {
  const { name, reply, whole, framing, chunks = unreadChunks } = reading;
  return {
    name,
    ...(reading.round && { round: reading.round }),
    roles: () => ['reviewer', 'adviser'],
    reply,
    ...(!whole && { readable: currentRevision, halve: halveReading }),

    async parts(context, seats) {
      if (whole) return wholeTarget(context);
      const framings = await Promise.all(seats.map((seat) => framing(context, seat)));
      const largest = framings.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
      // A chunk's own outline is at most about as long as that of every file.
      const background = paragraphs(largest.background, await outlineBeside(context, []));
      return chunks(context, seats, { ...largest, background });
    },

    async prompt(assignment) {
      const { context, seat } = assignment;
      // Naming the seat keeps a caching gateway from answering two seats with one reply.
      const closing = `You are reviewer ${seat.id}. Review the target above.`;
      const others = !whole && (await outlineBeside(context, assignment.items));
      const task = paragraphs(others, await chunkText(assignment), closing);
      const prompt = { ...(await framing(context, seat)), task };
      return whole ? prompt : withChunkContext(assignment, prompt);
    },

    problems: (given, assignment) => [
      ...tooMany(assignment.context, reading.findings(given, assignment.seat)),
      ...(reading.problems?.(given, assignment) ?? []),
    ],

    async accept(given, assignment) {
      const { context, seat, items } = assignment;
      const observations = await observe(context, seat, reading.findings(given, seat), await filesOf(context, items));
      return {
        answer: { observations, clearances: [], ...(await reading.keep(given, assignment)) },
        skipped: await uninspected(assignment, given.inspected),
      };
    },

    async record(context, results) {
      const said = withStatements(
        context.ledger,
        results.answers.map(({ answer }) => answer),
      );
      return reading.record(await withReading(context, said, results), results, context);
    },
  };
}
