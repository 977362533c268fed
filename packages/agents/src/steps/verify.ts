import { awaitingVerification, VerificationResult, type VerifierResult, withVerifications } from '@tribunal/core';
import { z } from 'zod';
import { codeBehind } from '../prompts/code.ts';
import { verifyInstructions } from '../prompts/consensus.ts';
import { fenced, paragraphs } from '../prompts/fence.ts';
import { describeFinding } from '../prompts/findings.ts';
import { answeredOnce, choice, Evidence } from '../reply-schema.ts';
import { type Step, withGaps } from '../step.ts';
import { batchFindings, findingsNamed, halveFindings, roomOf, sharedPrompt } from './about-findings.ts';
import { currentRevision } from './reading.ts';

const Reply = z.object({
  results: z.array(z.object({ id: z.string(), result: choice(VerificationResult.options), evidence: Evidence })),
});

export const verify: Step<string, z.infer<typeof Reply>, VerifierResult[]> = {
  name: 'verify',
  reply: Reply,
  readable: currentRevision,
  parts: (docket, seats) =>
    batchFindings(docket, seats, verifyInstructions, awaitingVerification(docket.ledger, docket.brief)),
  halve: halveFindings,

  async prompt({ docket, seat, items }) {
    const findings = findingsNamed(docket, items);
    const unanchored = ['note: this quote was not found in the file, so look for the behaviour itself'];
    const room = await roomOf(docket, [seat], verifyInstructions);
    return {
      ...(await sharedPrompt(docket, verifyInstructions)),
      task: paragraphs(
        fenced('code', await codeBehind(docket, findings, room * 0.7)),
        fenced(
          'findings',
          findings.map((finding) => describeFinding(finding, finding.anchored ? [] : unanchored)).join('\n\n'),
        ),
        'Check each of these findings.',
      ),
    };
  },

  problems: ({ results }, { items }) => answeredOnce(items, results),

  accept: async ({ results }, { docket, items }) => ({
    answer: await docket.redact(results.filter(({ id }) => items.includes(id))),
  }),

  async record({ ledger, brief }, { answers, gaps }) {
    const verified = answers.reduce(
      (next, { answer, seat }) => withVerifications(next, answer, seat, brief.seats),
      ledger,
    );
    return withGaps(verified, gaps);
  },
};
