import { type Statements, withStatements } from '@tribunal/core';
import type { Segment } from '@tribunal/targets';
import { z } from 'zod';
import { type Docket, names } from '../docket.ts';
import { observe, tooMany } from '../observations.ts';
import { reviewInstructions } from '../prompts/consensus.ts';
import { focus, intent, outline, rootRules } from '../prompts/context.ts';
import { paragraphs } from '../prompts/fence.ts';
import { LineNumber, ReportedFinding } from '../reply-schema.ts';
import type { Step } from '../step.ts';
import {
  chunkText,
  currentRevision,
  filesOf,
  halveReading,
  uninspected,
  unreadChunks,
  withReading,
} from './reading.ts';

const Reply = z.object({
  findings: z.array(ReportedFinding),
  cleared: z
    .array(z.object({ path: z.string(), startLine: LineNumber, endLine: LineNumber, claim: z.string() }))
    .default([]),
  inspected: z.array(z.string()),
});

async function sharedPrompt(docket: Docket) {
  const change = await docket.change();
  const context = paragraphs(rootRules(change), intent(docket), focus(docket), outline(docket, change));
  return { instructions: reviewInstructions, context };
}

export const review: Step<Segment, z.infer<typeof Reply>, Statements> = {
  name: 'review',
  reply: Reply,
  readable: currentRevision,
  parts: async (docket, seats) => unreadChunks(docket, seats, await sharedPrompt(docket)),
  halve: halveReading,

  async prompt(assignment) {
    // The letter keeps a caching gateway from answering two seats with one reply.
    const closing = `You are reviewer ${assignment.seat.id}. Review the target above.`;
    return { ...(await sharedPrompt(assignment.docket)), task: paragraphs(await chunkText(assignment), closing) };
  },

  problems: ({ findings, cleared }, { docket }) => [...tooMany(docket, findings), ...tooMany(docket, cleared)],

  async accept({ findings, cleared, inspected }, assignment) {
    const { docket, seat, items } = assignment;
    const shown = await filesOf(docket, items);
    const pathOf = (written: string) =>
      shown.find(({ path }) => names(written, path) || docket.brief.target.type === 'text')?.path ?? written;
    const claims = await docket.redact(cleared.map(({ claim }) => claim));
    return {
      answer: {
        observations: await observe(docket, seat, findings, shown),
        clearances: cleared.map((entry, index) => ({
          ...entry,
          seat: seat.id,
          path: pathOf(entry.path),
          claim: claims[index] ?? '',
        })),
      },
      skipped: await uninspected(assignment, inspected),
    };
  },

  record: (docket, { answers, gaps }) =>
    withReading(
      docket,
      withStatements(
        docket.ledger,
        answers.map(({ answer }) => answer),
      ),
      gaps,
    ),
};
