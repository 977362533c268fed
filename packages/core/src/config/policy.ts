import * as z from 'zod';
import { Severity } from '../findings/severity.ts';
import { Duration, milliseconds } from './duration.ts';

export const ProtocolName = z.enum(['consensus', 'lenses', 'gates', 'debate', 'panel']);
export type ProtocolName = z.infer<typeof ProtocolName>;

/** Weakest first. */
export const IndependenceLevel = z.enum(['degraded', 'partial', 'full']);
export type IndependenceLevel = z.infer<typeof IndependenceLevel>;

export const Command = z
  .array(z.string(), 'expected a list of a program and its arguments, such as [node, --test]')
  .min(1);

export const Check = z.strictObject({
  name: z.string().min(1).max(100),
  command: Command,
  timeout: Duration.default('10m'),
  required: z.boolean().default(true).describe('Whether the review is incomplete when this cannot run'),
});
export type Check = z.infer<typeof Check>;

export const Allowance = z.strictObject({
  usd: z.number().positive().optional(),
  tokens: z.int().positive().optional(),
});
export type Allowance = z.infer<typeof Allowance>;

const takenLensNames = ['logic', 'evidence', 'risk', 'verifier', 'judge'];

const Lens = z.strictObject({
  name: z
    .string()
    .regex(/^[a-z][a-z0-9-]{0,29}$/, 'expected up to 30 lower-case letters, digits and hyphens')
    .refine((name) => !takenLensNames.includes(name), 'this name is built in; choose another'),
  charge: z.string().trim().min(1).max(2_000).describe('What this lens attacks'),
});

export const Policy = z.strictObject({
  protocol: ProtocolName.describe('Runs when a request names none, and alone sets a commit status'),
  agreement: z.int().min(2, 'one reviewer cannot confirm a finding; use 2 or more').max(10),
  fixRounds: z.int().min(0).max(10).describe('Rounds that a review with `fix` may spend unasked'),
  maxFixRounds: z.int().min(0).max(10).describe('The hard cap, rounds granted by people included'),
  fixSeverities: z.array(Severity),
  fixScope: z.array(z.string()).describe('Further paths that a fix may edit, as gitignore patterns'),
  loneSevere: z.enum(['report', 'verify', 'escalate']),
  minIndependence: IndependenceLevel,
  nothingToReview: z.enum(['pass', 'wait']).describe('The gate when every file is excluded'),
  decisionTimeout: Duration,
  selfApproval: z.boolean().describe('Whether a submitter may accept their own submission'),
  advisory: z.boolean().describe('Report what would have been blocked, and block nothing'),
  ignore: z.array(z.string()).describe('Files not to review, as gitignore patterns'),
  repositoryIgnore: z.boolean().describe('Whether .tribunal.yml may add ignore patterns'),
  checks: z.array(Check).max(20),
  setup: z
    .strictObject({ command: Command, network: z.boolean().default(false), timeout: Duration.default('10m') })
    .nullable()
    .describe('Installs dependencies before the checks'),
  testCommand: Command.nullable().describe('Runs the test files that are appended to it'),
  requireProof: z.boolean().describe('A fix counts only with a test that fails without it'),
  lenses: z
    .array(Lens)
    .max(10)
    .refine((lenses) => new Set(lenses.map(({ name }) => name)).size === lenses.length, 'two lenses share a name')
    .describe('Lenses beside logic, evidence and risk'),
  budget: z.strictObject({ review: Allowance.optional(), day: Allowance.optional() }),
});
export type Policy = z.infer<typeof Policy>;

export const defaultPolicy: Policy = {
  protocol: 'consensus',
  agreement: 2,
  fixRounds: 2,
  maxFixRounds: 5,
  fixSeverities: ['CRITICAL', 'HIGH'],
  fixScope: [],
  loneSevere: 'verify',
  minIndependence: 'degraded',
  nothingToReview: 'wait',
  decisionTimeout: '7d',
  selfApproval: true,
  advisory: false,
  ignore: [
    'package-lock.json',
    'npm-shrinkwrap.json',
    'pnpm-lock.yaml',
    'yarn.lock',
    'bun.lock',
    'deno.lock',
    'Cargo.lock',
    'go.sum',
    'poetry.lock',
    'uv.lock',
    'Pipfile.lock',
    'Gemfile.lock',
    'composer.lock',
    'packages.lock.json',
    'gradle.lockfile',
    'pubspec.lock',
    'Podfile.lock',
    'mix.lock',
    'flake.lock',
    // A folder that borrows a lock file's name hides nothing.
    '!*/',
  ],
  repositoryIgnore: true,
  checks: [],
  setup: null,
  testCommand: null,
  requireProof: false,
  lenses: [],
  budget: {},
};

/** The keys that a request or a repository may set, each with a direction that is stricter. */
export const StricterPolicy = Policy.pick({
  fixRounds: true,
  fixSeverities: true,
  loneSevere: true,
  minIndependence: true,
  nothingToReview: true,
  decisionTimeout: true,
  selfApproval: true,
  requireProof: true,
}).partial();
export type StricterPolicy = z.infer<typeof StricterPolicy>;

const noEarlierIn =
  <Value>(order: readonly Value[]) =>
  (wanted: Value, current: Value) =>
    order.indexOf(wanted) >= order.indexOf(current);

const isAsStrict: { [Key in keyof Required<StricterPolicy>]: (a: Policy[Key], b: Policy[Key]) => boolean } = {
  fixRounds: (wanted, current) => wanted <= current,
  fixSeverities: (wanted, current) => wanted.every((severity) => current.includes(severity)),
  loneSevere: noEarlierIn(Policy.shape.loneSevere.options),
  minIndependence: noEarlierIn(IndependenceLevel.options),
  nothingToReview: noEarlierIn(Policy.shape.nothingToReview.options),
  decisionTimeout: (wanted, current) => milliseconds(wanted) <= milliseconds(current),
  selfApproval: noEarlierIn([true, false]),
  requireProof: noEarlierIn([false, true]),
};

/** Applies the wishes that tighten the policy, and names the keys of those that would loosen it. */
export function tighten(current: Policy, wishes: StricterPolicy): { policy: Policy; looser: string[] } {
  const policy = { ...current };
  const looser: string[] = [];
  const apply = <Key extends keyof StricterPolicy>(key: Key, wanted: Policy[Key] | undefined) => {
    if (wanted === undefined) return;
    if (isAsStrict[key](wanted, current[key])) policy[key] = wanted;
    else looser.push(key);
  };
  for (const key of StricterPolicy.keyof().options) apply(key, wishes[key]);
  return { policy, looser };
}

/** `.tribunal.yml`, always read from the base revision. */
export const RepositorySettings = z.strictObject({
  ignore: z.array(z.string()).max(1_000).default([]),
  policy: StricterPolicy.default({}),
});
export type RepositorySettings = z.infer<typeof RepositorySettings>;
