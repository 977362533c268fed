import * as z from 'zod';
import { names } from '../docket.ts';
import { tooMany } from '../observations.ts';
import { reviewInstructions } from '../prompts/consensus.ts';
import { focus, intent, outline, rootRules } from '../prompts/context.ts';
import { paragraphs } from '../prompts/fence.ts';
import { LineNumber, ReportedFinding } from '../reply-schema.ts';
import { filesOf } from './reading.ts';
import { readingStep } from './reading-step.ts';

const Reply = z.object({
  findings: z.array(ReportedFinding),
  cleared: z
    .array(z.object({ path: z.string(), startLine: LineNumber, endLine: LineNumber, claim: z.string() }))
    .default([]),
  inspected: z.array(z.string()),
});

export const review = readingStep({
  name: 'review',
  reply: Reply,

  async framing(docket) {
    const change = await docket.change();
    const context = paragraphs(rootRules(change), intent(docket), focus(docket), outline(docket, change));
    return { instructions: reviewInstructions, context };
  },

  findings: ({ findings }) => findings,
  problems: ({ cleared }, { docket }) => tooMany(docket, cleared),

  async keep({ cleared }, { docket, seat, items }) {
    const shown = await filesOf(docket, items);
    const pathOf = (written: string) =>
      shown.find(({ path }) => names(written, path) || docket.brief.target.type === 'text')?.path ?? written;
    const claims = await docket.redact(cleared.map(({ claim }) => claim));
    return {
      clearances: cleared.map((entry, index) => ({
        ...entry,
        seat: seat.id,
        path: pathOf(entry.path),
        claim: claims[index] ?? '',
      })),
    };
  },

  record: (ledger) => ledger,
});
