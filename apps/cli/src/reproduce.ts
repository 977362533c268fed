import { rm } from 'node:fs/promises';
import { createInterface } from 'node:readline/promises';
import { messageOf, Refusal, type Reproduction, type Review, type RunResult, resultOf } from '@tribunal/core';
import { inert, inertLine, reproductionSummary } from '@tribunal/reports';
import { Checkout, writeScriptFiles } from '@tribunal/targets/client';
import { omitBy } from 'es-toolkit';
import { execa } from 'execa';
import { withClient } from './client.ts';
import { exitCodes, type Io, say } from './io.ts';
import { isSecretName } from './secret-names.ts';

function reproductionIn({ findings, id: review }: Review, wanted: string | undefined): Reproduction {
  const offered = findings.filter(({ reproduction }) => reproduction);
  const [chosen, ...others] = offered.filter(({ id }) => wanted === undefined || id === wanted.toUpperCase());
  if (chosen?.reproduction && others.length === 0) return chosen.reproduction;
  if (offered.length === 0) throw new Refusal('invalid', `No finding of review ${review} has a reproduction.`);
  throw new Refusal('invalid', `Name a finding that has a reproduction: ${offered.map(({ id }) => id).join(', ')}.`);
}

/** Every line has a margin, so that none can pass for the end of what will run. */
function shown(reproduction: Reproduction): string {
  const block = (title: string, text: string) =>
    `${inertLine(title)}\n${inert(text.trimEnd()).replace(/^/gm, '  | ')}\n`;
  return [
    `Reproduction: ${inertLine(reproductionSummary(reproduction))}\n`,
    ...reproduction.files.map(({ path, content }) => block(`New file ${path}`, content)),
    block('Command', reproduction.command),
  ].join('\n');
}

async function isAgreed({ stdin, stderr, interrupted }: Io): Promise<boolean> {
  if (!('isTTY' in stdin && stdin.isTTY)) return false;
  const terminal = createInterface({ input: stdin, output: stderr });
  try {
    const question = 'A model wrote this. Run it here, with your rights and no sandbox? [y/N] ';
    return /^y(es)?$/i.test((await terminal.question(question, { signal: interrupted })).trim());
  } finally {
    terminal.close();
  }
}

async function run(io: Io, root: string, reproduction: Reproduction): Promise<RunResult> {
  const { all = '', failed } = await execa('sh', ['-c', reproduction.command], {
    cwd: root,
    env: omitBy(io.env, (_, name) => isSecretName(String(name))),
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    reject: false,
    cancelSignal: io.interrupted,
  });
  io.interrupted.throwIfAborted();
  io.stdout.write(`\n${inert(all)}\n`);
  return resultOf(reproduction, { status: failed ? 'failed' : 'passed', output: all }, reproduction.output);
}

const outcomes: Record<RunResult, [message: string, code: number]> = {
  fails: ['It fails as the finding says.', exitCodes.fail],
  passes: ['It succeeds here.', exitCodes.pass],
  'could not run': ['It fails in another way, which says nothing about the defect.', exitCodes.incomplete],
};

export async function reproduce(
  io: Io,
  id: string,
  finding: string | undefined,
  { yes, keep }: { yes?: boolean; keep?: boolean },
): Promise<number> {
  const reproduction = reproductionIn(await withClient(io, 'reader', (client) => client.review(id)), finding);
  io.stdout.write(shown(reproduction));
  if (!yes && !(await isAgreed(io))) throw new Refusal('invalid', 'Nothing was run. To run it, add --yes.');

  const root = (await Checkout.find(io.cwd, io.env))?.repository.folder ?? io.cwd;
  const made: string[] = [];
  try {
    const writing = writeScriptFiles(root, reproduction.files, { replace: false, onMade: (path) => made.push(path) });
    await writing.catch((error) => {
      throw new Refusal('conflict', `Nothing was run: ${messageOf(error)}.`);
    });
    const [message, code] = outcomes[await run(io, root, reproduction)];
    say(io, message);
    return code;
  } finally {
    if (!keep) for (const path of made) await rm(path, { recursive: true, force: true });
  }
}
