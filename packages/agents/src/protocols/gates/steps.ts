import { enterAsReported, Severity, weighComment } from '@tribunal/core';
import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { observe, tooMany } from '../../observations.ts';
import { extent, rootRules } from '../../prompts/context.ts';
import { fenced, paragraphs } from '../../prompts/fence.ts';
import { choice, Remark, Sentence, Statement, WrittenScript } from '../../reply-schema.ts';
import { withReproductionRule } from '../../reproduction-script.ts';
import { filesOf } from '../../steps/reading.ts';
import { readingStep } from '../../steps/reading-step.ts';
import { gateInstructions } from './prompts.ts';

const Reply = z.object({
  comments: z.array(
    Statement.extend({
      label: choice(['issue', 'suggestion', 'nitpick', 'praise']),
      severity: choice(Severity.options),
      suggestion: Remark,
      reproduction: WrittenScript,
    }),
  ),
  questions: z.array(Sentence).default([]),
  inspected: z.array(z.string()),
});

export const gateReview = readingStep({
  name: 'gate-review',
  reply: Reply,

  // The title and the description are the author's account of the change, and stay out.
  async framing(context, { topic = '' }) {
    const change = await context.change();
    const { plan } = context.spec.options;
    const planText = plan ? `The plan that the change should fulfil:\n${fenced('plan', plan)}` : 'There is no plan.';
    return {
      instructions: withReproductionRule(context, gateInstructions(topic)),
      background: paragraphs(rootRules(change), planText, extent(context)),
    };
  },

  findings: ({ comments }, { topic = '' }) =>
    comments.flatMap(({ label, ...comment }) =>
      label === 'praise' ? [] : { ...comment, category: topic, ...weighComment(topic, label, comment.severity) },
    ),

  problems: ({ comments, questions }, { context }) => [
    ...tooMany(context, [...questions, ...comments.filter(({ label }) => label === 'praise')]),
    ...(comments.some(({ path, startLine, quote }) => !path.trim() || (startLine < 1 && !quote.trim()))
      ? ['every comment needs a file and a line']
      : []),
  ],

  async keep({ comments, questions }, { context, seat, items }) {
    const praised = await observe(
      context,
      seat,
      comments.filter(({ label }) => label === 'praise'),
      await filesOf(context, items),
    );
    return {
      praise: praised.map(({ path, startLine, endLine, claim }) => ({ path, startLine, endLine, claim })),
      questions: (await context.redact(questions)).map((question) => ({ seat: seat.id, question })),
    };
  },

  record: (ledger, { answers, gaps, seats }) => ({
    ...enterAsReported(ledger),
    gates: {
      finished: seats.map(({ id }) => id).filter((id) => !gaps.some(({ seat }) => seat.id === id)),
      questions: uniqBy(
        answers.flatMap(({ answer }) => answer.questions),
        ({ question }) => question,
      ),
      praise: answers.flatMap(({ answer }) => answer.praise),
    },
  }),
});
