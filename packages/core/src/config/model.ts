import * as z from 'zod';
import { Duration } from './duration.ts';
import { Command } from './policy.ts';

const dollarsPerMillion = z.number().nonnegative();

export const HttpUrl = z.url({ protocol: /^https?$/, error: 'expected an http or https URL' });
export const VariableName = z.string().regex(/^[A-Za-z_]\w*$/, 'expected the name of an environment variable');

const shared = {
  apiKeyEnv: VariableName.optional().describe('The environment variable that holds the key'),
  concurrency: z.int().min(1).default(16).describe('Calls at once on each worker'),
  requestsPerMinute: z.number().positive().optional().describe('Questions started, over all workers'),
  attempts: z.int().min(1).max(50).default(8),
  timeout: Duration.default('20m').describe('For one attempt, tool turns included'),
  price: z
    .strictObject({
      input: dollarsPerMillion,
      output: dollarsPerMillion,
      cachedInput: dollarsPerMillion.optional(),
      cacheWrite: dollarsPerMillion.optional(),
    })
    .optional()
    .describe('US dollars for a million tokens'),
};

const contextTokens = z.int().min(4_000);

const Effort = z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']);

const overHttp = {
  ...shared,
  model: z.string().min(1),
  baseUrl: HttpUrl.optional(),
  effort: Effort.optional(),
  tools: z.boolean().default(true).describe('Whether it may read and search the frozen revision'),
  contextTokens: contextTokens.default(200_000),
  maxOutputTokens: z.int().min(256).default(32_000),
};

export const ModelSettings = z.discriminatedUnion('provider', [
  z.strictObject({ provider: z.literal('anthropic'), ...overHttp }),
  z.strictObject({ provider: z.literal('openai'), ...overHttp }),
  z.strictObject({
    provider: z.literal('openai-compatible'),
    ...overHttp,
    baseUrl: HttpUrl,
    contextTokens: contextTokens.default(32_000),
    maxOutputTokens: z.int().min(256).optional(),
    schemaMode: z.enum(['json_schema', 'json_object', 'prompt']).default('json_schema'),
    maxTokensField: z.enum(['max_tokens', 'max_completion_tokens']).default('max_tokens'),
  }),
  z.strictObject({
    provider: z.literal('command'),
    ...shared,
    command: Command,
    baseUrl: HttpUrl.optional().describe('Given to the program as TRIBUNAL_BASE_URL'),
    model: z.string().min(1).optional().describe('The model behind the program, if known'),
    env: z.record(VariableName, z.string()).default({}),
    passEnv: z.array(VariableName).default([]).describe("Variables copied from the worker's environment"),
    mounts: z.array(z.string().min(1)).optional().describe('Further files and folders that it may read'),
    sandbox: z.enum(['bubblewrap', 'none']).optional().describe("With none, it runs with the worker's rights"),
    workspace: z.enum(['empty', 'snapshot']).default('empty'),
    contextTokens: contextTokens.default(128_000),
  }),
]);
export type ModelSettings = z.infer<typeof ModelSettings>;

/** A configured model under the name that the operator gave it. */
export type Model = ModelSettings & {
  name: string;
  /** The variables of a program's `env`, whose values are not stored with a review. */
  envNames?: string[];
};
export type ModelOf<Provider extends Model['provider']> = Extract<Model, { provider: Provider }>;

/** A model as a review stores it. A program's `env` may hold secrets, so only its names are kept. */
export const storedModel = (name: string, model: ModelSettings): Model =>
  model.provider === 'command' ? { ...model, name, env: {}, envNames: Object.keys(model.env) } : { ...model, name };

/** What tells two models apart, whatever they are called in the config. */
export const identityOf = (model: ModelSettings): string =>
  model.provider === 'command' ? (model.model ?? model.command.join(' ')) : model.model;

/** For reports. A program's arguments may hold secrets, so it goes by the name that the operator gave it. */
export const shownModel = (model: Model): string => model.model ?? model.name;

/** Code runs to about 3.5 bytes a token, and other scripts to about 3. Counting low errs towards smaller prompts. */
export const windowBytes = ({ contextTokens }: Model): number => contextTokens * 3;

const vendorKeys: Partial<Record<Model['provider'], string>> = {
  anthropic: 'ANTHROPIC_API_KEY',
  openai: 'OPENAI_API_KEY',
};

/** A compatible server has no default, so that a vendor's key never reaches it. */
export const keyVariableOf = (model: ModelSettings): string | undefined =>
  model.apiKeyEnv ?? vendorKeys[model.provider];

export const ModelName = z.string().regex(/^[\w.:/-]{1,100}$/, 'expected letters, digits and . _ - : /');

const SeatChoice = z.union([ModelName, z.strictObject({ model: ModelName.optional(), effort: Effort.optional() })], {
  error: "expected a model's name, or { model, effort }",
});
export type SeatChoice = z.infer<typeof SeatChoice>;

const seatChoices = <const Names extends readonly [string, ...string[]]>(...names: Names) =>
  z.partialRecord(z.enum(names), SeatChoice).optional();

export const SeatSettings = z.strictObject({
  reviewers: z.array(ModelName).min(2, 'consensus needs at least two reviewers').max(10).optional(),
  matcher: ModelName.optional(),
  verifier: ModelName.optional(),
  fixer: ModelName.optional(),
  lenses: z.record(z.string(), SeatChoice).optional().describe('Each lens by name, the verifier and the judge'),
  gates: seatChoices('security', 'code', 'ux', 'docs'),
  debate: seatChoices('architect', 'skeptic', 'synthesizer'),
  panel: seatChoices('fast', 'standard', 'juror'),
});
export type SeatSettings = z.infer<typeof SeatSettings>;
