import * as z from 'zod';
import { isEvaluationProject, ProjectName } from '../api/access.ts';
import { Duration } from './duration.ts';
import { Forges } from './forge.ts';
import { HttpUrl, ModelName, ModelSettings, SeatSettings, VariableName } from './model.ts';
import { Allowance, Command, defaultPolicy, Policy } from './policy.ts';

const megabytes = (count: number) => count * 1024 * 1024;
const limit = (fallback: number) => z.int().positive().default(fallback);

export const Limits = z.strictObject({
  changedFiles: limit(3_000),
  changedBytes: limit(megabytes(20)),
  snapshotBytes: limit(megabytes(500)),
  fileBytes: limit(megabytes(100)),
  requestBytes: limit(megabytes(25)),
  documentBytes: limit(megabytes(1)),
  rulesBytes: limit(200_000),
  chunkBytes: limit(64_000),
  findingsPerReply: limit(200),
  toolTurns: limit(12),
  toolBytes: limit(200_000),
  openReviews: limit(10_000),
  requestsPerMinute: limit(6_000),
});
export type Limits = z.infer<typeof Limits>;

const SandboxSettings = z.strictObject({
  kind: z.enum(['bubblewrap', 'wrapper', 'none']).default('bubblewrap'),
  wrapper: Command.optional().describe('Put before each check; {dir} and {network} are filled in'),
  wrapperNetwork: z.string().min(1).optional().describe("A network of the operator's own, as {network} for a setup"),
  allowedHosts: z
    .array(z.string().regex(/^([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?$/, 'expected a host, or host:port'))
    .default([])
    .describe('What a setup or a command seat may reach beside the public web'),
  mounts: z.array(z.string()).default([]).describe('Further folders that checks may read'),
  env: z.record(VariableName, z.string()).default({}),
  memoryBytes: limit(megabytes(4_096)),
  diskBytes: limit(megabytes(10_240)),
  processes: limit(256),
  outputBytes: limit(megabytes(10)),
  concurrency: limit(2),
});
export type SandboxSettings = z.infer<typeof SandboxSettings>;

/** Whether a `command` model runs in bubblewrap. Its own choice comes before the service's. */
export const isConfined = (model: { sandbox?: string | undefined }, { kind }: SandboxSettings): boolean =>
  (model.sandbox ?? kind) !== 'none';

const Sandbox = z
  .preprocess((given) => (typeof given === 'string' ? { kind: given } : given), SandboxSettings)
  .refine(({ kind, wrapper }) => (kind === 'wrapper') === (wrapper !== undefined), {
    error: '`kind: wrapper` and a `wrapper` command go together',
  });

const slackUrlEnv = VariableName.optional().describe('Holds the webhook that is told when an approver is needed');

const ProjectSettings = z.strictObject({
  policy: Policy.partial().default({}),
  seats: SeatSettings.default({}),
  repositories: z
    .array(HttpUrl)
    .optional()
    .describe('The URLs that it may fetch with a token of gitTokenEnv; one that ends in /* covers a group'),
  slackUrlEnv,
});

function namesIn(seats: unknown): string[] {
  if (typeof seats === 'string') return [seats];
  return typeof seats === 'object' && seats !== null
    ? Object.entries(seats).flatMap(([key, inner]) => (key === 'effort' ? [] : namesIn(inner)))
    : [];
}

export const Config = z
  .strictObject({
    models: z.record(ModelName, ModelSettings).default({}),
    seats: SeatSettings.default({}),
    policy: Policy.partial().default({}),
    projects: z.record(ProjectName, ProjectSettings).default({}),
    limits: Limits.prefault({}),
    monthlyBudget: Allowance.optional().describe('For the whole service, by calendar month in UTC'),
    sandbox: Sandbox.prefault({}),
    retention: z.strictObject({ sources: Duration.optional(), replies: Duration.optional() }).default({}),
    allowedHosts: z.array(z.string()).default([]).describe('Where git targets and callbacks may go'),
    gitTokenEnv: z.record(z.string(), VariableName).default({}).describe('For each host, what holds its token'),
    forges: Forges.default({}).describe('The GitHub and GitLab servers to publish on, and to take webhooks from'),
    callbackSecretEnv: VariableName.default('TRIBUNAL_CALLBACK_SECRET'),
    slackUrlEnv,
    publicUrl: HttpUrl.optional().describe('Where people reach the service; used in links'),
    shutdownGrace: Duration.default('5m').describe('How long SIGTERM waits for model calls'),
  })
  .superRefine(({ models, seats, projects }, context) => {
    const seatings = [
      { path: ['seats'], seats },
      ...Object.entries(projects).map(([name, { seats }]) => ({ path: ['projects', name, 'seats'], seats })),
    ];
    for (const { path, seats } of seatings) {
      for (const name of namesIn(seats).filter((seated) => !Object.hasOwn(models, seated))) {
        context.addIssue({ code: 'custom', path, message: `"${name}" is not under models; add it there` });
      }
    }
  });
export type Config = z.infer<typeof Config>;

/** The service's settings with the project's own laid over them. */
export function settingsFor(config: Config, project: string) {
  const own = Object.hasOwn(config.projects, project) ? config.projects[project] : undefined;
  return {
    policy: { ...defaultPolicy, ...config.policy, ...own?.policy } satisfies Policy,
    seats: { ...config.seats, ...own?.seats } satisfies SeatSettings,
    slackUrlEnv: isEvaluationProject(project) ? undefined : (own?.slackUrlEnv ?? config.slackUrlEnv),
  };
}

/** A host is listed alone, for any port, or as host:port. */
export const isAllowedHost = (config: Config, url: { host: string; hostname: string }): boolean =>
  config.allowedHosts.some((host) => [url.host, url.hostname].includes(host.toLowerCase()));
