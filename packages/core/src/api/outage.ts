import * as z from 'zod';
import { ModelName } from '../config/model.ts';
import { DecisionRequest } from '../review/decision.ts';
import { ProjectName } from './access.ts';

export const OutageRetryRequest = z.strictObject({
  since: z.iso
    .datetime({ offset: true, error: 'expected a time such as 2026-05-04T09:30:00Z' })
    .describe('Only reviews that ended at this time or later'),
  reason: DecisionRequest.shape.reason,
  model: ModelName.optional().describe('Only those that this model failed, by its name in the config'),
  project: ProjectName.optional().describe('Only this project'),
  dryRun: z.boolean().default(false).describe('Lists them, and retries none'),
  cursor: z
    .string()
    .regex(/^\d{1,15}-\d{1,15}$/, 'pass the `next` of the page before, unchanged')
    .optional()
    .describe('The `next` of the page before'),
});
export type OutageRetryRequest = z.infer<typeof OutageRetryRequest>;

export const OutageRetries = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      project: z.string(),
      subject: z.string().nullable(),
      retry: z.string().nullable().describe('The review that takes it up'),
      refusal: z.string().nullable().describe('Why it could not be retried'),
    }),
  ),
  next: z.string().nullable(),
});
export type OutageRetries = z.infer<typeof OutageRetries>;
