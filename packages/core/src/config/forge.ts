import * as z from 'zod';
import { ProjectName } from '../api/access.ts';
import type { PullRequestRef } from '../api/pull-request.ts';
import { HttpUrl, VariableName } from './model.ts';

const shared = {
  tokenEnv: VariableName.optional().describe('Holds the access token'),
  webhookSecretEnv: VariableName.optional().describe('Holds the secret of the webhook; without it, none is accepted'),
  repositories: z
    .array(ProjectName)
    .optional()
    .describe(
      'The repositories, or whole owners and groups, that it serves; if left out, all, or for an App those of its owner',
    ),
  status: z.string().min(1).max(100).default('tribunal').describe('The name of the commit status'),
  fix: z.boolean().default(false).describe('Authorises fix rounds in the reviews that a webhook starts'),
  trustForks: z.boolean().default(false).describe("Lets a fork's change be fixed, and checks run on it"),
};

const GitHubSettings = z
  .strictObject({
    kind: z.literal('github'),
    url: HttpUrl.default('https://github.com'),
    apiUrl: HttpUrl.optional().describe('Only if the API is not where GitHub usually puts it'),
    app: z
      .strictObject({ id: z.union([z.int(), z.string()]), privateKeyEnv: VariableName })
      .optional()
      .describe('Signs in as a GitHub App'),
    ...shared,
    statusPerBranch: z
      .boolean()
      .default(false)
      .describe('Names the default branch in its status too, as in tribunal/main'),
  })
  .refine(({ app, tokenEnv }) => (app === undefined) !== (tokenEnv === undefined), {
    error: 'give either `tokenEnv` or `app`',
  });
export type GitHubSettings = z.infer<typeof GitHubSettings>;

const GitLabSettings = z.strictObject({
  kind: z.literal('gitlab'),
  url: HttpUrl.default('https://gitlab.com').describe('With its sub-path, if it has one'),
  ...shared,
  tokenEnv: shared.tokenEnv.unwrap(),
});
export type GitLabSettings = z.infer<typeof GitLabSettings>;

export type ForgeSettings = GitHubSettings | GitLabSettings;

export const Forges = z
  .record(z.string().regex(/^\w[\w.-]*$/), z.discriminatedUnion('kind', [GitHubSettings, GitLabSettings]))
  .superRefine((forges, context) => {
    for (const [name, { repositories }] of Object.entries(forges).slice(0, -1)) {
      const message = 'only the last forge may serve every repository; list the owners or repositories of this one';
      if (!repositories) context.addIssue({ code: 'custom', path: [name, 'repositories'], message });
    }
  });
export type Forges = z.infer<typeof Forges>;

/** The same for every spelling of one web address. */
export function serverOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/+$/, '');
}

/** A repository's path is its project's name, so only one forge may speak for it: the first that serves it. */
export function forgeFor(forges: Forges, { server, repository }: Omit<PullRequestRef, 'number'>) {
  const covers = (entry: string) => `${repository}/`.toLowerCase().startsWith(entry.toLowerCase().replace(/\/*$/, '/'));
  const owner = Object.values(forges).find(({ repositories }) => repositories?.some(covers) ?? true);
  return owner && serverOf(owner.url) === serverOf(server) ? owner : undefined;
}

/** The environment variables that hold a forge's secrets. */
export const variablesOf = (forge: ForgeSettings): string[] =>
  [forge.tokenEnv, forge.webhookSecretEnv, 'app' in forge && forge.app?.privateKeyEnv].filter(
    (name) => typeof name === 'string',
  );
