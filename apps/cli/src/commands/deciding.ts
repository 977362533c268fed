import { Action, DecisionRequest, parseOrRefuse, Refusal } from '@tribunal/core';
import { Argument, type Command } from 'commander';
import { type Client, withClient } from '../client.ts';
import { gitNoteWriter } from '../git-note.ts';
import type { Io, Schedule } from '../io.ts';
import { formatOption, type OutputFlags, printReview } from '../output.ts';
import { watchProgress } from '../progress.ts';

interface DecideFlags extends OutputFlags {
  reason: string;
  findings?: string[];
  digest?: string;
  gitNote?: boolean;
  wait: boolean;
}

interface SignFlags extends Pick<DecideFlags, 'reason' | 'findings' | 'digest'> {
  wait: string;
}

const findingIds = ({ findings }: Pick<DecideFlags, 'findings'>) =>
  findings?.flatMap((ids) => ids.toUpperCase().split(/[\s,]+/)).filter(Boolean);

/** Needs no service, so that it works while none runs. */
async function sign({ env, stdout }: Io, id: string, action: Action, flags: SignFlags): Promise<void> {
  const { shortestSigningSecret, signFor } = await import('@tribunal/store');
  const secret = env.TRIBUNAL_TOKEN?.trim() ?? '';
  if (secret.length < shortestSigningSecret) {
    const fault = secret ? `has fewer than ${shortestSigningSecret} characters, so it could be guessed` : 'is not set';
    throw new Refusal('invalid', `TRIBUNAL_TOKEN ${fault}. An admin makes a token with: tribunal token create`);
  }
  if (!/^[1-9]\d*$/.test(flags.wait)) {
    throw new Refusal('invalid', '--wait takes the number of the wait, which is 1 for the first.');
  }
  const given = { action, reason: flags.reason, findings: findingIds(flags), digest: flags.digest };
  const request = parseOrRefuse(DecisionRequest, { ...given, wait: Number(flags.wait) }, 'The decision');
  stdout.write(`${JSON.stringify(signFor(id.trim(), request, secret))}\n`);
}

async function decide(io: Io, client: Client, id: string, action: Action, flags: DecideFlags): Promise<void> {
  const { reason, digest } = flags;
  const findings = findingIds(flags);
  const writeNote = flags.gitNote ? await gitNoteWriter(io, action) : undefined;
  // Naming the wait keeps a request that is sent twice from deciding the next one too.
  const { wait } = await client.review(id);
  const decided = await client.decide(id, { action, reason, findings, digest, wait });
  await printReview(io, client, flags.wait ? await watchProgress(io, client, decided, false) : decided, flags);
  await writeNote?.(decided);
}

export function addDeciding(program: Command, schedule: Schedule): void {
  program
    .command('decide')
    .description('decide on a review that is waiting, incomplete or expired')
    .argument('<id>', "the review's id")
    .addArgument(new Argument('<action>', 'what to do').choices(Action.options))
    .requiredOption('--reason <text>', 'why; recorded with your name')
    .option('--findings <ids...>', 'for dismiss, fix and challenge, such as C-001,S-002')
    .option('--digest <digest>', "refuse unless this is the review's target.digest")
    .option(
      '--git-note',
      'for approve and override: also append it, with the accepted findings, to the git note of HEAD',
    )
    .option('--no-wait', 'do not wait for a fix round, a challenge or a retry to end')
    .addOption(formatOption())
    .action((id: string, action: Action, flags: DecideFlags) =>
      schedule((io) => withClient(io, 'all', (client) => decide(io, client, id, action, flags))),
    );

  program
    .command('sign')
    .summary("print a decision, signed with TRIBUNAL_TOKEN, to send as a signal with Temporal's own tools")
    .description(
      "Prints a decision, signed with TRIBUNAL_TOKEN, to send as a signal with Temporal's own tools. It needs " +
        'no service. The signature holds for this review, wait, action, findings and reason alone, and does not ' +
        'give the token away. The signal has the role, projects and name that its token has when a worker reads ' +
        "it. One that is unsigned, altered, stale or beyond those rights is refused, and the review's events and " +
        'the audit trail say why. One that comes while the review is not waiting is dropped. The admin token can ' +
        'sign only if it has at least 32 characters and the workers have it too.',
    )
    .argument('<id>', "the review's id")
    .addArgument(new Argument('<action>', 'what to do').choices(Action.exclude(['retry', 'override']).options))
    .requiredOption('--reason <text>', "why; recorded with the token's name")
    .option('--wait <number>', 'which of its waits the review is at: its field `wait`', '1')
    .option('--findings <ids...>', 'for dismiss, fix and challenge, such as C-001,S-002')
    .option('--digest <digest>', "refuse unless this is the review's target.digest")
    .action((id: string, action: Action, flags: SignFlags) => schedule((io) => sign(io, id, action, flags)));

  program
    .command('cancel')
    .description('cancel a review and its calls in flight, or its wait for an automatic retry')
    .argument('<id>', "the review's id")
    .addOption(formatOption())
    .action((id: string, flags: OutputFlags) =>
      schedule((io) =>
        withClient(io, 'all', async (client) => printReview(io, client, await client.cancel(id), flags)),
      ),
    );
}
