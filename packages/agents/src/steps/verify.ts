import { awaitingVerification, VerificationResult, type VerifierResult, withVerifications } from '@tribunal/core';
import * as z from 'zod';
import { verifyInstructions } from '../prompts/consensus.ts';
import { choice, Evidence } from '../reply-schema.ts';
import { type Step, withGaps } from '../step.ts';
import { batchFindings, oneResultEach, promptAbout } from './about-findings.ts';
import { currentRevision } from './reading.ts';

const Reply = z.object({
  results: z.array(z.object({ id: z.string(), result: choice(VerificationResult.options), evidence: Evidence })),
});

export const verify: Step<string, z.infer<typeof Reply>, VerifierResult[]> = {
  name: 'verify',
  roles: () => ['verifier'],
  reply: Reply,
  readable: currentRevision,
  parts: (docket, seats) =>
    batchFindings(docket, seats, verifyInstructions, awaitingVerification(docket.ledger, docket.brief)),
  ...oneResultEach<VerifierResult>(),

  prompt: (assignment) =>
    promptAbout(assignment, {
      instructions: verifyInstructions,
      more: ({ anchored }) =>
        anchored ? [] : ['note: this quote was not found in the file, so look for the behaviour itself'],
      closing: 'Check each of these findings.',
    }),

  async record({ ledger, brief }, { answers, gaps }) {
    const verified = answers.reduce(
      (next, { answer, seat }) => withVerifications(next, answer, seat, brief.seats),
      ledger,
    );
    return withGaps(verified, gaps);
  },
};
