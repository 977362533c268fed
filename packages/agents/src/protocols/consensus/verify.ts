import { awaitingVerification, VerificationResult, type VerifierResult, withVerifications } from '@tribunal/core';
import * as z from 'zod';
import { choice, Evidence, WrittenScript } from '../../reply-schema.ts';
import { scriptOf, withReproductionRule } from '../../reproduction-script.ts';
import { type Step, withGaps } from '../../step.ts';
import { batchFindings, oneResultEach, promptAbout } from '../../steps/about-findings.ts';
import { currentRevision } from '../../steps/reading.ts';
import { verifyInstructions } from './prompts.ts';

const Reply = z.object({
  results: z.array(
    z.object({
      id: z.string(),
      result: choice(VerificationResult.options),
      evidence: Evidence,
      reproduction: WrittenScript,
    }),
  ),
});

export const verify: Step<string, z.infer<typeof Reply>, VerifierResult[]> = {
  name: 'verify',
  roles: () => ['verifier'],
  reply: Reply,
  readable: currentRevision,
  parts: (context, seats) =>
    batchFindings(context, seats, verifyInstructions, awaitingVerification(context.ledger, context.spec)),
  ...oneResultEach(),

  async accept({ results }, { context, seat, items }) {
    const answer: VerifierResult[] = [];
    for (const { reproduction, ...result } of results.filter(({ id }) => items.includes(id))) {
      answer.push({ ...(await context.redact(result)), ...(await scriptOf(context, seat, reproduction)) });
    }
    return { answer };
  },

  prompt: (assignment) =>
    promptAbout(assignment, {
      instructions: withReproductionRule(assignment.context, verifyInstructions),
      more: ({ anchored }) =>
        anchored ? [] : ['note: this quote was not found in the file, so look for the behaviour itself'],
      closing: 'Check each of these findings.',
    }),

  async record({ ledger, spec }, { answers, gaps }) {
    const verified = answers.reduce(
      (next, { answer, seat }) => withVerifications(next, answer, seat, spec.seats),
      ledger,
    );
    return withGaps(verified, gaps);
  },
};
