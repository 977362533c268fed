import * as z from 'zod';
import { tooMany } from '../../observations.ts';
import { extent, focus, intent, rootRules } from '../../prompts/context.ts';
import { paragraphs } from '../../prompts/fence.ts';
import { LineNumber, ReportedFinding } from '../../reply-schema.ts';
import { withReproductionRule } from '../../reproduction-script.ts';
import { filesOf } from '../../steps/reading.ts';
import { readingStep } from '../../steps/reading-step.ts';
import { reviewInstructions } from './prompts.ts';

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

  async framing(context) {
    const change = await context.change();
    const background = paragraphs(rootRules(change), intent(context), focus(context), extent(context));
    return { instructions: withReproductionRule(context, reviewInstructions(context.spec.policy)), background };
  },

  findings: ({ findings }) => findings,
  problems: ({ cleared }, { context }) => tooMany(context, cleared),

  async keep({ cleared }, { context, seat, items }) {
    // Inline text has no name that a seat could miss.
    const [inline] = context.spec.target.type === 'text' ? await filesOf(context, items) : [];
    const pathOf = await context.resolvePaths(cleared.map(({ path }) => path));
    const claims = await context.redact(cleared.map(({ claim }) => claim));
    return {
      clearances: cleared.map((entry, index) => ({
        ...entry,
        seat: seat.id,
        path: inline?.path ?? pathOf(entry.path),
        claim: claims[index] ?? '',
      })),
    };
  },

  record: (ledger) => ledger,
});
