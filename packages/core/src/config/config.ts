import * as z from 'zod';
import { CiIssuers } from './ci.ts';
import { Duration } from './duration.ts';
import { Forges } from './forge.ts';
import { HttpUrl, ModelName, ModelSettings, SeatSettings, VariableName } from './model.ts';
import { Allowance, Command, Policy } from './policy.ts';
import { ProjectPattern } from './project-pattern.ts';
import { SignInProviders } from './sign-in.ts';

const megabytes = (count: number) => count * 1024 * 1024;
const limit = (fallback: number) => z.int().positive().default(fallback);

export const Limits = z.strictObject({
  changedFiles: limit(3_000).describe('Files in one change, bar the excluded ones. With those it may have 100,000'),
  changedBytes: limit(megabytes(20)).describe("The size of one change's diff, bar what is excluded or shortened"),
  changedLines: limit(1_000_000).describe("The lines of one change's diff"),
  snapshotBytes: limit(megabytes(500)).describe(
    'One upload, or one git fetch. A fetch brings the files of two revisions and the commits of their ' +
      "history. A server without `uploadpack.allowFilter` sends the history's files too, and they count",
  ),
  fileBytes: limit(megabytes(100)).describe(
    'One file. Of a larger one only the start is kept, so tools and checks go without it, and a change to it is ' +
      'refused unless it is ignored or binary. It counts a tenth towards `snapshotBytes`',
  ),
  requestBytes: limit(megabytes(25)).describe(
    'One JSON body. It may be 32 levels deep, and hold 1,100 objects more than `changedFiles`, and 60,000 values more ' +
      'than three for each file',
  ),
  documentBytes: limit(megabytes(1)).describe('A document that `lenses` or `panel` reads whole'),
  rulesBytes: limit(200_000).describe('The rule files that govern one change'),
  chunkBytes: limit(64_000).describe(
    'A larger change is cut into chunks of at most this size, or smaller to fit the smallest seat. A step ' +
      'that needs over 5,000 calls ends the review as incomplete',
  ),
  memoryBytes: limit(8_000).describe('The reasons for earlier dismissals that the seats of one review are shown'),
  contextBytes: z
    .int()
    .min(0)
    .default(32_000)
    .describe(
      'Code that one question holds beside its diff: the functions around the edits, and some callers and ' +
        "callees. It never takes more than a third of a seat's free context, and 0 turns it off",
    ),
  findingsPerReply: limit(200).describe('A reply with more findings is unusable'),
  toolTurns: limit(12).describe('Turns in which a seat may use tools, for one question'),
  toolBytes: limit(200_000).describe('What a seat may read through tools, for one question'),
  runs: limit(20).describe('Commands that a seat may run, for one question'),
  runTimeout: Duration.default('2m').describe('How long one command of a seat, or one reproduction, may run'),
  openReviews: limit(10_000).describe('Unfinished reviews in one project'),
  requestsPerMinute: limit(6_000).describe('Requests of one token, on each API process'),
});
export type Limits = z.infer<typeof Limits>;

const SandboxSettings = z.strictObject({
  kind: z
    .enum(['bubblewrap', 'wrapper', 'none'])
    .default('bubblewrap')
    .describe(
      "What confines checks. With `none`, checks and `command` seats have the worker's rights and network. " +
        '`sandbox: none` is short for that',
    ),
  wrapper: Command.optional().describe(
    'With `kind: wrapper`, the command that is put before each check. `{dir}` becomes the copy of the ' +
      'revision, and `{network}` becomes `none`. It must run the check in that copy. One that starts a ' +
      'container must set its own limits, and end the container when it is killed. One without `{network}` must ' +
      'confine the network itself',
  ),
  wrapperNetwork: z
    .string()
    .min(1)
    .optional()
    .describe(
      'What `{network}` becomes for a setup that asks for the network. Without it, a setup reaches the proxy ' +
        'through a socket in the copy, which needs `node` in the image and a container on this machine. Keep ' +
        "Temporal and the database out of this network's reach",
    ),
  allowedHosts: z
    .array(z.string().regex(/^([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?$/, 'expected a host, or host:port'))
    .default([])
    .describe(
      'What a setup or `command` seat may reach beside the public web: `host:port`, or a host alone for ports ' +
        '80 and 443. No entry opens the service, Temporal or the database. A program that ignores `HTTPS_PROXY`, ' +
        "`HTTP_PROXY` and Java's proxy properties reaches only the listed ports of `localhost`. If the worker has " +
        "a proxy of its own, that proxy's rules decide on names that the worker cannot resolve",
    ),
  mounts: z
    .array(z.string())
    .default([])
    .describe(
      'Further folders that checks may read, such as a toolchain. No mount shows the data folder or the config',
    ),
  env: z
    .record(VariableName, z.string())
    .default({})
    .describe('Variables that checks get beside `PATH`, `HOME`, `LANG` and `CI`'),
  memoryBytes: limit(megabytes(4_096)).describe(
    'Memory of the whole process tree, on Linux. It also bounds the largest file, and all of `/tmp` or ' + '`/dev/shm`',
  ),
  diskBytes: limit(megabytes(10_240)).describe(
    'How far the disk of `TMPDIR` may fill during one command, and at most 90% of its free space. Others can ' +
      'fill it too, so a check that exceeds this counts as one that could not run',
  ),
  processes: limit(256).describe('Processes at once in one command, on Linux'),
  outputBytes: limit(megabytes(10)).describe(
    'What one command may print. The first 2,000 and the last 6,000 bytes are kept',
  ),
  concurrency: limit(2).describe('Commands that each worker runs at once, for checks, seats and reproductions'),
  keptRevisions: limit(8).describe('Revisions that each worker keeps on disk after their setup, to copy from'),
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

const slackUrlEnv = VariableName.optional().describe(
  'The variable that holds a Slack-compatible webhook, which is told when an approver is needed',
);

const ProjectSettings = z.strictObject({
  policy: Policy.partial().default({}).describe("Replaces keys of the service's `policy`, one by one"),
  seats: SeatSettings.default({}).describe("Replaces keys of the service's `seats`, one by one"),
  repositories: z
    .array(HttpUrl)
    .optional()
    .describe(
      'The URLs that it may fetch with a token of `gitTokenEnv`. One that ends in `/*` covers a group. Case ' +
        'matters, and `.git` is optional. Without this list it may fetch the repository that it is named after, ' +
        'if `gitTokenEnv` has one host and that speaks HTTPS. Any other fetch is anonymous',
    ),
  slackUrlEnv,
});

export function modelNamesIn(seats: unknown): string[] {
  if (typeof seats === 'string') return [seats];
  return typeof seats === 'object' && seats !== null
    ? Object.entries(seats).flatMap(([key, inner]) => (key === 'effort' ? [] : modelNamesIn(inner)))
    : [];
}

export const Config = z
  .strictObject({
    models: z
      .record(ModelName, ModelSettings)
      .default({})
      .describe(
        'The models, each under a name that you choose. Without this key, `ANTHROPIC_API_KEY` gives `claude` ' +
          '(`claude-opus-5-5`) and `sonnet` (`claude-sonnet-5-5`), and `OPENAI_API_KEY` gives `gpt` (`gpt-6-sol`) ' +
          'and `luna` (`gpt-6-luna`)',
      ),
    seats: SeatSettings.default({}).describe(
      'Which model takes which seat. Seats that you leave out get as many different models and vendors as there ' +
        "are. Under `lenses`, `gates`, `debate` and `panel`, a seat is a model's name or `{ model, effort }`, " +
        'where either key may be left out',
    ),
    policy: Policy.partial()
      .default({})
      .describe('The rules of a review. A review keeps the policy, seats and limits that it began with'),
    projects: z
      .record(ProjectPattern, ProjectSettings)
      .default({})
      .describe(
        'Settings for projects, by name or by a pattern such as `acme/*`, where `*` stands for any characters. ' +
          'Every key that matches applies, and for each setting the key that spells out most of the name wins. In CI, ' +
          'a project is named after its repository',
      ),
    limits: Limits.prefault({}).describe(
      "A request past a limit gets 413, 422 or 429 with the key's name, and the command exits 2. `chunkBytes`, " +
        '`contextBytes`, `memoryBytes`, `findingsPerReply`, `toolTurns`, `toolBytes`, `runs` and `runTimeout` shape ' +
        'a review instead of refusing it',
    ),
    monthlyBudget: Allowance.optional().describe('What the whole service may spend in a calendar month, in UTC'),
    sandbox: Sandbox.prefault({}).describe(
      'Where checks run. Limits are tested ten times a second, so a command can pass one briefly. A limit or a ' +
        'timeout ends the whole process tree',
    ),
    retention: z
      .strictObject({
        sources: Duration.optional().describe(
          'Removes the source code, and with it the diff and the patch. Without it, they stay',
        ),
        replies: Duration.optional().describe("Removes the models' replies. Without it, they stay"),
      })
      .default({})
      .describe(
        'How long after a review ends its bulky parts are kept. Findings with their quotes, decisions, events and ' +
          'the audit trail always stay',
      ),
    allowedHosts: z
      .array(z.string())
      .default([])
      .describe('Where `git` targets and callbacks may go: `host` for any port, or `host:port`. Forges need no entry'),
    gitTokenEnv: z
      .record(z.string(), VariableName)
      .default({})
      .describe('For each git host, the variable that holds its token. See `projects.NAME.repositories`'),
    forges: Forges.default({}).describe(
      'The GitHub, GitLab and Gitea servers to publish on, each under a name that you choose. Its webhook is ' +
        '`/webhooks/NAME`. The API and the workers both need the variables, and do not start without them',
    ),
    signIn: SignInProviders.default({}).describe(
      'The identity providers that people sign in with, each under a name that you choose. Register ' +
        '`PUBLIC_URL/sign-in/NAME/callback` there as the redirect address',
    ),
    sessionLifetime: Duration.default('12h').describe(
      "How long a sign-in at an identity provider lasts. A person's groups are read only when they sign in",
    ),
    ci: CiIssuers.default({}).describe(
      'The CI services whose id tokens are accepted, each under a name that you choose. A job gets the `submit` ' +
        'role in the project that is named after its repository',
    ),
    callbackSecretEnv: VariableName.default('TRIBUNAL_CALLBACK_SECRET').describe(
      'The variable that holds the secret that signs callbacks: `whsec_` and then base64',
    ),
    slackUrlEnv,
    publicUrl: HttpUrl.optional().describe(
      'Where people reach the service. Sign-in links, statuses, comments and reports link to it',
    ),
    poolProcesses: z
      .int()
      .min(2)
      .default(4)
      .describe(
        'Processes that each API and worker may start for heavy work, such as a large diff or report. One project ' +
          'can use half of them',
      ),
    shutdownGrace: Duration.default('5m').describe('How long a worker waits for its model calls after SIGTERM'),
  })
  .refine(
    ({ publicUrl, signIn, ci }) =>
      publicUrl || [...Object.values(signIn), ...Object.values(ci).filter(({ audience }) => !audience)].length === 0,
    { path: ['publicUrl'], error: '`signIn` and `ci` need the address at which the service is reached; set it' },
  )
  .superRefine(({ models, seats, projects }, context) => {
    const seatings = [
      { path: ['seats'], seats },
      ...Object.entries(projects).map(([name, { seats }]) => ({ path: ['projects', name, 'seats'], seats })),
    ];
    for (const { path, seats } of seatings) {
      for (const name of modelNamesIn(seats).filter((seated) => !Object.hasOwn(models, seated))) {
        context.addIssue({ code: 'custom', path, message: `"${name}" is not under models; add it there` });
      }
    }
    for (const [name, { fallback = [] }] of Object.entries(models)) {
      const refuse = (message: string) =>
        context.addIssue({ code: 'custom', path: ['models', name, 'fallback'], message });
      for (const [index, other] of fallback.entries()) {
        if (!Object.hasOwn(models, other)) refuse(`"${other}" is not under models; add it there`);
        else if (other === name) refuse('a model cannot be its own fallback; remove it');
        else if (fallback.indexOf(other) < index) refuse(`"${other}" is listed twice; remove one`);
      }
    }
  });
export type Config = z.infer<typeof Config>;

/** A host is listed alone, for any port, or as host:port. */
export const isAllowedHost = (config: Config, url: { host: string; hostname: string }): boolean =>
  config.allowedHosts.some((host) => [url.host, url.hostname].includes(host.toLowerCase()));
