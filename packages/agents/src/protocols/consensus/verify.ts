import { awaitingVerification, VerificationResult, type VerifierResult, withVerifications } from '@tribunal/core';
import * as z from 'zod';
import { choice, Evidence } from '../../reply-schema.ts';
import { type Step, withGaps } from '../../step.ts';
import { batchFindings, oneResultEach, promptAbout } from '../../steps/about-findings.ts';
import { currentRevision } from '../../steps/reading.ts';
import { verifyInstructions } from './prompts.ts';

const Reply = z.object({
  results: z.array(z.object({ id: z.string(), result: choice(VerificationResult.options), evidence: Evidence })),
});

export const verify: Step<string, z.infer<typeof Reply>, VerifierResult[]> = {
  name: 'verify',
  roles: () => ['verifier'],
  reply: Reply,
  readable: currentRevision,
  parts: (context, seats) =>
    batchFindings(context, seats, verifyInstructions, awaitingVerification(context.ledger, context.spec)),
  ...oneResultEach<VerifierResult>(),

  prompt: (assignment) =>
    promptAbout(assignment, {
      instructions: verifyInstructions,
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
