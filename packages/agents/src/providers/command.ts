import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { isConfined, type ModelOf, maxReplyBytesOf } from '@tribunal/core';
import { endWithThisProcess, inScratchFolder, killGroup, type SeatLaunch } from '@tribunal/targets';
import { isEqual } from 'es-toolkit';
import { execa } from 'execa';
import which from 'which';
import {
  type Conversation,
  type ConversationRequest,
  estimatedUsage,
  ModelFailure,
  type ProgramHost,
  schemaInWords,
} from './provider.ts';
import { watchProgram } from './reply-limits.ts';

type Program = ModelOf<'command'>;

const longestLog = 20 * 1024 * 1024;
/** Shorter values, such as `1` or `json`, are no secrets, and masking them would garble a message. */
const shortestSecret = 8;

/** A review's program with what only the worker's config holds: its variables, and its place on this machine. */
function onThisWorker(stored: Program, { models }: ProgramHost): Program {
  const current = models[stored.name];
  if (current?.provider === 'command' && isEqual(current.command, stored.command))
    return { ...stored, env: current.env, mounts: current.mounts, sandbox: current.sandbox };
  if (!stored.envNames?.length) return stored;
  throw new ModelFailure('settings', "the worker's config no longer has this command, and so not its env. Retry");
}

/** The program's environment: only the variables that the operator has named. */
function variablesOf({ env, passEnv, apiKeyEnv }: Program): Record<string, string> {
  const passed = [...passEnv, ...(apiKeyEnv ? [apiKeyEnv] : [])].map((name) => [name, process.env[name]]);
  return { ...Object.fromEntries(passed.filter(([, value]) => value !== undefined)), ...env };
}

/** A failure is stored and shown, and a program may well print its key in one. */
function withoutValues(text: string, variables: Record<string, string>): string {
  const secrets = Object.entries(variables).filter(([, value]) => value.length >= shortestSecret);
  return secrets
    .sort(([, a], [, b]) => b.length - a.length)
    .reduce((masked, [name, value]) => masked.replaceAll(value, () => `$${name}`), text);
}

async function execute(model: Program, launch: SeatLaunch, cwd: string, input: string, signal: AbortSignal) {
  const [program = '', ...args] = launch.command;
  const running = execa(program, args, {
    cwd,
    env: launch.env,
    extendEnv: false,
    input,
    maxBuffer: { stdout: maxReplyBytesOf(model), stderr: longestLog },
    reject: false,
    // In a group of its own, so that whatever it starts ends with it.
    detached: true,
  });
  endWithThisProcess(running);
  const end = () => killGroup(running.pid);
  running.once('exit', end);
  const watching = watchProgram(model, running, end);
  signal.addEventListener('abort', end);
  if (signal.aborted) end();
  const result = await running.finally(() => signal.removeEventListener('abort', end));
  return { result, stopped: watching.finish(), refusals: launch.refusals };
}

export function command(stored: Program, request: ConversationRequest): Conversation {
  const { prompt, schema, signal, paid, writeRevision, programHost } = request;
  const { sandbox } = programHost.workspaces;
  const workspace =
    stored.workspace === 'snapshot' ? 'Your working folder holds a disposable copy of the revision.' : '';
  const transcript = [prompt.instructions, workspace, schemaInWords(schema), prompt.background, prompt.task].filter(
    Boolean,
  );

  return async ({ message }) => {
    if (message) transcript.push(message);
    const model = onThisWorker(stored, programHost);
    const { baseUrl, mounts = [] } = model;
    const [name = '', ...args] = model.command;
    const program = await which(name, { nothrow: true });
    if (!program) throw new ModelFailure('settings', `the program "${name}" was not found`);
    const confined = isConfined(model, sandbox.settings);
    const obstacle = confined && (await sandbox.seatObstacle());
    if (obstacle) throw new ModelFailure('settings', obstacle);

    const variables = variablesOf(model);
    const env = { PATH: process.env.PATH ?? '', ...(baseUrl && { TRIBUNAL_BASE_URL: baseUrl }), ...variables };
    const { result, stopped, refusals } = await inScratchFolder(async (folder) => {
      if (workspace) await writeRevision(folder);
      const job = { command: [resolve(program), ...args], folder, env, mounts, baseUrl };
      const run = (launch: SeatLaunch) => execute(model, launch, folder, transcript.join('\n\n'), signal);
      return confined ? sandbox.confineSeat(job, run) : run({ ...job, refusals: new Set() });
    });
    if (stopped || signal.aborted) await paid(estimatedUsage(transcript.join(''), result.stdout));
    if (stopped) throw stopped;
    if (result.isMaxBuffer) throw new ModelFailure('unusable', `the program logged more than ${longestLog} bytes`);
    if (result.failed) {
      const ending = result.signal ?? `code ${result.exitCode ?? result.code}`;
      const said = withoutValues(result.stderr, variables).trim().slice(-300);
      const hint = confined
        ? [...refusals, '(In the sandbox it has no login, and no files but its own and its mounts.)']
        : [];
      throw new ModelFailure('down', [`the program ended with ${ending}: ${said}`, ...hint].join(' '));
    }
    await paid(estimatedUsage(transcript.join(''), result.stdout));
    return { text: result.stdout, toolCalls: [], execution: randomUUID() };
  };
}
