import { Action, type Review } from '@tribunal/core';
import { Argument, type Command } from 'commander';
import { reviewPath, withClient } from '../client/client.ts';
import { gitNoteWriter } from '../git-note.ts';
import type { Schedule } from '../io.ts';
import { formatOption, type OutputFlags, printReview } from '../output.ts';
import { follow } from '../progress.ts';

interface DecideFlags extends OutputFlags {
  reason: string;
  findings?: string[];
  digest?: string;
  gitNote?: boolean;
  wait: boolean;
}

export function addDeciding(program: Command, schedule: Schedule): void {
  program
    .command('decide')
    .description('decide on a review that is waiting, incomplete or expired')
    .argument('<id>')
    .addArgument(new Argument('<action>').choices(Action.options))
    .requiredOption('--reason <text>', 'why; recorded with your name')
    .option('--findings <ids...>', 'for dismiss and fix, such as C-001,S-002')
    .option('--digest <digest>', 'refuse unless the review is of this content')
    .option('--git-note', 'for approve and override: also record it as a git note on HEAD')
    .option('--no-wait', 'do not wait for a fix round or a retry to end')
    .addOption(formatOption())
    .action((id: string, action: Action, { reason, digest, ...flags }: DecideFlags) =>
      schedule((io) =>
        withClient(io, 'all', async (client) => {
          const findings = flags.findings?.flatMap((ids) => ids.toUpperCase().split(/[\s,]+/)).filter(Boolean);
          const writeNote = flags.gitNote ? await gitNoteWriter(io, action) : undefined;
          // Naming the wait keeps a request that is sent twice from deciding the next one too.
          const { wait } = await client.review(id);
          const decided = await client.json<Review>('POST', `${reviewPath(id)}/decisions`, {
            json: { action, reason, findings, digest, wait },
          });
          await printReview(io, client, flags.wait ? await follow(io, client, decided, false) : decided, flags);
          await writeNote?.(decided);
        }),
      ),
    );

  program
    .command('cancel')
    .description('cancel a review and its calls in flight')
    .argument('<id>')
    .addOption(formatOption())
    .action((id: string, flags: OutputFlags) =>
      schedule((io) =>
        withClient(io, 'all', async (client) => {
          await printReview(io, client, await client.json('POST', `${reviewPath(id)}/cancel`), flags);
        }),
      ),
    );
}
