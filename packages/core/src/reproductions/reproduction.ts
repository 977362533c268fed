import * as z from 'zod';

/** How a seat says that a defect can be shown. */
export const ReproductionScript = z.object({
  seat: z.string().describe('The seat that wrote it'),
  files: z.array(z.object({ path: z.string(), content: z.string() })).describe('New files that the command needs'),
  command: z.string().describe('A line for `sh`, run in the root of the revision'),
  expect: z.string().describe('Text that the command prints when the defect strikes, and not otherwise'),
  digest: z.string(),
});
export type ReproductionScript = z.infer<typeof ReproductionScript>;

export const RunResult = z
  .enum(['fails', 'passes', 'could not run'])
  .describe('fails: it exits with an error, and prints what it expects. could not run: it shows nothing either way');
export type RunResult = z.infer<typeof RunResult>;

export const ReproductionRun = z.object({
  revision: z.string().describe('A git tree id'),
  result: RunResult,
  output: z.string(),
  lapsed: z.boolean().optional().describe('It could not run in an earlier review, and is tried again in this one'),
});
export type ReproductionRun = z.infer<typeof ReproductionRun>;

const Outcome = z.object({
  status: z.enum(['reproduced', 'not reproduced', 'could not run']),
  reason: z.string(),
  ...ReproductionScript.shape,
  output: z.string().describe('What it printed when it was first run'),
  onBase: RunResult.nullable().describe('If it fails on the base too, the defect is older than the change'),
  confirmedBy: z.string().nullable().describe('The seat that found the output to show the claim'),
  awaitsConfirmation: z.boolean(),
  latest: ReproductionRun.describe('Its last run. Once reproduced, it runs again after each fix and each push'),
  failedUnfixed: z.boolean().describe('It failed in this review before the fix that it is to prove'),
  tried: z.array(z.string()).describe("The digests of all the finding's scripts that have been run"),
  former: z
    .array(ReproductionScript)
    .optional()
    .describe('Scripts that were confirmed before this one. They run whenever it succeeds'),
});

/** What came of a script when Tribunal itself ran it. */
export const Reproduction = Outcome.extend({
  displaces: Outcome.optional().describe('While it awaits confirmation, the one that stays if it gets none'),
});
export type Reproduction = z.infer<typeof Reproduction>;

/** Whether a confirmed reproduction failed when it last ran. While it does, no model can clear its finding. */
export const stillFails = ({ reproduction }: { reproduction?: Reproduction | null | undefined }): boolean =>
  reproduction?.status === 'reproduced' && reproduction.latest.result === 'fails';

/** Whether a confirmed reproduction succeeded when it last ran, and so shows none of the defects that are left. */
export const nowPasses = ({ reproduction }: { reproduction?: Reproduction | null | undefined }): boolean =>
  reproduction?.status === 'reproduced' && reproduction.latest.result === 'passes';
