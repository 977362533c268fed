import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { PanelMode, type ProtocolName, Refusal, type ReviewRequestInput } from '@tribunal/core';
import { inertLine } from '@tribunal/reports';
import { Checkout, type Receiver, upload } from '@tribunal/targets/client';
import { InvalidArgumentError, Option } from 'commander';
import { type Io, say } from './io.ts';
import { type LocalTarget, readTarget, type TargetFlags } from './local-target.ts';
import { companionsOf, newestDocument } from './panel-files.ts';
import { readText } from './user-files.ts';

export interface ProtocolFlags
  extends Pick<ReviewRequestInput, 'iterations' | 'mode' | 'fast' | 'section' | 'proceed'> {
  protocol?: ProtocolName | undefined;
  ref?: string;
  plan?: string;
}

function count(given: string): number {
  if (/^([1-9]|10)$/.test(given)) return Number(given);
  throw new InvalidArgumentError('Expected a whole number from 1 to 10.');
}

export const protocolOptions = (): Option[] => [
  new Option('--ref <rev>', 'lenses: the revision that the verifier checks claims against'),
  new Option('--plan <file>', 'gates: the plan that the change should fulfil'),
  new Option('--iterations <count>', 'debate: the most iterations (default: 3)').argParser(count),
  new Option('--mode <mode>', 'panel: what the document is (default: inferred)').choices(PanelMode.options),
  new Option('--fast', 'panel: the fast tier alone, unless the document is high-risk'),
  new Option('--section <heading>', 'panel: review only what stands under this heading'),
  new Option('--proceed', 'panel: go on despite missing references or more than 2,000 lines'),
];

/** What the verifier of `lenses` will read. A ref that cannot be had is recorded as failed, and the review goes on. */
async function verifierSource(io: Io, name: string | undefined, { request: { target } }: LocalTarget, scratch: string) {
  if (name?.startsWith('-'))
    throw new Refusal('invalid', `--ref "${name}" looks like a flag. Name a branch, tag or commit.`);
  const checkout = await Checkout.find(io.cwd, io.env);
  const snapshot =
    name &&
    (await checkout?.repository.attempt(['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{tree}`]));
  if (name && checkout && snapshot) {
    return {
      options: { ref: { name, snapshot } },
      send: (to: Receiver) => upload(checkout.repository, [snapshot], to),
    };
  }
  if (name)
    say(
      io,
      inertLine(`--ref: "${name}" is no revision here, so the verifier goes without it. Fetch it, and run again.`),
    );
  const failed = name ? { ref: { name, snapshot: null } } : {};
  // A change between two revisions brings its own source.
  if (!checkout || (target.type === 'snapshot' && target.base !== null)) return { options: failed };
  const { repository, head } = await checkout.uncommitted('tracked', await mkdtemp(join(scratch, 'source-')));
  return { options: { ...failed, workingTree: head }, send: (to: Receiver) => upload(repository, [head], to) };
}

/** As `readTarget`, with whatever else the protocol needs from the user's machine. */
export async function readSubmission(
  io: Io,
  paths: readonly string[],
  flags: TargetFlags & ProtocolFlags,
  scratch: string,
): Promise<LocalTarget> {
  const { protocol, ref, iterations, mode, fast, section, proceed } = flags;
  const forPanel = protocol === 'panel';
  const untargeted = [paths[0], flags.base, flags.staged, flags.diff, flags.text].every((given) => given === undefined);
  const target = await readTarget(
    io,
    forPanel && untargeted ? [await newestDocument(io, mode)] : paths,
    flags,
    scratch,
  );

  const plan = flags.plan === undefined ? undefined : await readText(io, flags.plan);
  if (plan?.trim() === '') throw new Refusal('invalid', `The plan ${flags.plan} is empty. Name a file with content.`);
  const companions = forPanel ? await companionsOf(io, target) : undefined;
  const source =
    protocol === 'lenses' || ref !== undefined ? await verifierSource(io, ref, target, scratch) : undefined;
  return {
    ...target,
    request: { ...target.request, plan, iterations, mode, fast, section, proceed, companions, ...source?.options },
    async send(receiver) {
      await target.send?.(receiver);
      await source?.send?.(receiver);
    },
  };
}
