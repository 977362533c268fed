import * as z from 'zod';
import { HttpUrl } from '../config/model.ts';
import { ProjectName } from './access.ts';

/** A pull request or merge request, as a CI job or a webhook names it. Unverified until the forge confirms it. */
export const PullRequestRef = z.strictObject({
  server: HttpUrl.describe("The forge's web address, with its sub-path if it has one"),
  repository: ProjectName.describe('Such as team/shop; also the name of its project'),
  number: z.int().positive().describe("The pull request's number"),
});
export type PullRequestRef = z.infer<typeof PullRequestRef>;

/** The same from CI and from a webhook, so that the two share reviews. */
export const subjectOf = ({ number }: Pick<PullRequestRef, 'number'>): string => `pull/${number}`;
