import * as z from 'zod';
import { HttpUrl } from '../config/model.ts';
import { ProtocolName, StricterPolicy } from '../config/policy.ts';
import { ProjectName } from './access.ts';
import { PullRequestRef } from './pull-request.ts';

export const ObjectId = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a git object id');

/** Text that is kept in a column of its own, where PostgreSQL takes no NUL. */
export const Label = z
  .string()
  .min(1)
  .max(300)
  .regex(/^\P{Cc}*$/u, 'must not hold control characters');

export const Revision = Label.refine(
  (revision) => !revision.startsWith('-'),
  'looks like a flag; name a branch, tag or commit',
);

export const Target = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text'), text: z.string() }),
  z.strictObject({
    type: z.literal('files'),
    files: z.array(z.strictObject({ path: z.string(), content: z.string() })),
  }),
  z.strictObject({ type: z.literal('diff'), diff: z.string() }),
  z.strictObject({ type: z.literal('git'), url: HttpUrl, base: Revision, head: Revision }),
  z.strictObject({
    type: z.literal('snapshot'),
    base: ObjectId.nullable().describe('An uploaded commit or tree; null reviews every file whole'),
    head: ObjectId.describe('An uploaded commit or tree'),
  }),
]);
export type Target = z.infer<typeof Target>;

export const PanelMode = z.enum(['spec', 'plan']);
export type PanelMode = z.infer<typeof PanelMode>;

/** The choices that make one review of some content differ from another. */
export const ReviewOptions = z.object({
  fix: z.boolean().default(false).describe('Authorises fix rounds, which yield a patch'),
  focus: z.string().max(4_000).optional(),
  author: Label.optional().describe('The model that wrote the target, which then judges nothing'),
  ref: z
    .strictObject({
      name: Label,
      snapshot: ObjectId.nullable().describe('An uploaded commit or tree; null if that failed'),
    })
    .optional()
    .describe('lenses: the revision that the verifier checks claims against'),
  workingTree: ObjectId.optional().describe('lenses: an uploaded tree, which the verifier reads for want of a ref'),
  plan: z.string().trim().min(1, 'the plan is empty').optional().describe('gates: what the change should achieve'),
  iterations: z.int().min(1).max(10).optional().describe('debate: the most iterations; 3 by default'),
  mode: PanelMode.optional().describe('panel: inferred if absent'),
  fast: z.boolean().optional().describe('panel: the fast tier alone, unless the document is high-risk'),
  section: Label.optional().describe('panel: read only what stands under this heading'),
  proceed: z.boolean().optional().describe('panel: go on despite missing references or great length'),
  companions: z
    .array(z.strictObject({ path: Label, content: z.string().optional() }))
    .max(1_000)
    .optional()
    .describe('panel: files around the document. The linked spec and the project rules need their content'),
});
export type ReviewOptions = z.infer<typeof ReviewOptions>;

const priorities = { high: 1, normal: 3, low: 5 };

export const descriptionLimit = 16_000;

export const ReviewRequest = z.strictObject({
  target: Target,
  protocol: ProtocolName.optional(),
  ...ReviewOptions.shape,
  project: ProjectName.optional(),
  subject: Label.optional().describe('The pull request or branch; a newer push replaces an older one'),
  pullRequest: PullRequestRef.optional().describe('Where to publish the result, if that forge is connected'),
  fork: z.boolean().optional().describe('The change comes from a fork, so it is neither fixed nor run'),
  commit: ObjectId.optional().describe('The commit that was pushed, where the target does not name it'),
  ancestors: z.array(ObjectId).max(200).default([]).describe('Its history, to recognise a late job'),
  since: Label.optional().describe('The review that this one follows'),
  title: z.string().max(1_000).default(''),
  description: z.string().max(descriptionLimit).default(''),
  priority: z
    .union([z.int().min(1).max(5), z.enum(['high', 'normal', 'low']).transform((name) => priorities[name])])
    .default(priorities.normal)
    .describe('1 runs first'),
  fresh: z.boolean().default(false).describe('Ignores earlier reviews; needs the approve role'),
  policy: StricterPolicy.default({}),
  callback: HttpUrl.optional().describe('Told when the review waits or ends'),
});
export type ReviewRequest = z.infer<typeof ReviewRequest>;
export type ReviewRequestInput = z.input<typeof ReviewRequest>;
