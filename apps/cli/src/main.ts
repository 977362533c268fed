import { messageOf, Refusal } from '@tribunal/core';
import { inert } from '@tribunal/reports';
import { GitError } from '@tribunal/targets/client';
import { Command, CommanderError, Option } from 'commander';
import { addAccess } from './commands/access.ts';
import { addBacktest } from './commands/backtest.ts';
import { addDeciding } from './commands/deciding.ts';
import { addEval } from './commands/eval.ts';
import { addHook } from './commands/hook.ts';
import { addInit } from './commands/init.ts';
import { addLink } from './commands/link.ts';
import { addLogin } from './commands/login.ts';
import { addMemory } from './commands/memory.ts';
import { addPolicy } from './commands/policy.ts';
import { addReading } from './commands/reading.ts';
import { addReproduce } from './commands/reproduce.ts';
import { addRetry } from './commands/retry.ts';
import { addReview } from './commands/review.ts';
import { addServe } from './commands/serve.ts';
import { version } from './installation.ts';
import { exitCodes, type Io, type Schedule, say, type Work } from './io.ts';

const exitCodeHelp = `
Exit codes of review: 0 pass, 1 fail, 2 bad usage or input, 3 incomplete, 4 waiting for a person, 5 fix-ready.
With TRIBUNAL_URL the command is a client; without, it runs the service itself.`;

export function buildProgram(io: Io, schedule: Schedule): Command {
  const program = new Command('tribunal')
    .description('Independent model reviewers judge one frozen change; people settle what they cannot.')
    .version(version)
    .option('--config <file>', "the operator's config, in place of TRIBUNAL_CONFIG")
    .addHelpText('after', exitCodeHelp)
    .exitOverride()
    .configureOutput({ writeOut: (text) => io.stdout.write(text), writeErr: (text) => io.stderr.write(inert(text)) });
  for (const add of [
    addReview,
    addReading,
    addReproduce,
    addDeciding,
    addMemory,
    addRetry,
    addServe,
    addPolicy,
    addLink,
    addLogin,
    addInit,
    addHook,
    addAccess,
    addEval,
    addBacktest,
  ])
    add(program, schedule);
  program
    .command('mcp')
    .summary('serve reviews to a coding agent, over the Model Context Protocol')
    .description(
      'Serves a coding agent over the Model Context Protocol, on standard input and output. Its tools are review, ' +
        'wait, findings, patch and challenge. None of them approves, dismisses or overrides.',
    )
    .action(() => schedule(async (given) => (await import('./mcp/server.ts')).serveMcp(given)));
  program
    .command('demo')
    .description('review, fix and judge again a small buggy repository, with scripted replies')
    .option('--live', 'use the configured models, which costs money')
    .option('--serve', 'then keep serving the page until interrupted (the default on a terminal)')
    .option('--no-serve', 'exit once the review is over')
    .action((flags) => schedule(async (given) => (await import('./demo.ts')).demo(given, flags)));
  program
    .command('doctor')
    .summary('check the config, the models, Temporal, the database and the sandbox')
    .description(
      "Checks the config, the keys, Temporal, the database and the sandbox, and looks for each check's program " +
        'in the sandbox. Shows which model takes which seat. Asks each model a small question, to try its key, its tools ' +
        'and its format, and says what that used. A model at a baseUrl also gets a prompt of up to 20,000 tokens, ' +
        'to see whether its server cuts it, unless its price makes that more than $0.05.',
    )
    .option('--full', "also run each program, and fill each model's context; a plain run says what that would cost")
    .addOption(new Option('--offline', 'call no model').conflicts('full'))
    .action((flags) => schedule(async (given) => (await import('./doctor.ts')).doctor(given, flags)));
  return program;
}

/** Runs one command and returns its exit code. Nothing that goes wrong here can exit as a pass or as a failed gate. */
export async function main(args: readonly string[], io: Io): Promise<number> {
  const scheduled: Work[] = [];
  try {
    const program = buildProgram(io, (work) => scheduled.push(work)).parse(args, { from: 'user' });
    const { config: configFlag } = program.opts<{ config?: string }>();
    const env = { ...io.env, TRIBUNAL_CONFIG: configFlag ?? io.env.TRIBUNAL_CONFIG };
    return (await scheduled[0]?.({ ...io, env, configFlag })) ?? 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : exitCodes.usage;
    const interrupted = 'Interrupted. A review that was accepted is not cancelled; the same command picks it up again.';
    say(io, io.interrupted.aborted ? interrupted : `tribunal: ${inert(messageOf(error))}`);
    const isBadInput =
      error instanceof Refusal ? error.kind !== 'unavailable' : error instanceof GitError && !io.interrupted.aborted;
    return isBadInput ? exitCodes.usage : exitCodes.incomplete;
  }
}
