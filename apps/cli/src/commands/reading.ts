import { Gate, type Learning, ProtocolName, type ReviewPage, Status, WaitingOn } from '@tribunal/core';
import { inert, table, terminalList } from '@tribunal/reports';
import { Checkout } from '@tribunal/targets/client';
import { type Command, Option } from 'commander';
import { applyPatch } from '../apply.ts';
import { withClient } from '../client/client.ts';
import { asJson, type Schedule, say } from '../io.ts';
import { exitCodeOf, formatOption, type OutputFlags, outOption, printReview } from '../output.ts';
import { follow } from '../progress.ts';

type ListFlags = { format: string } & Record<string, string | undefined>;

/** The commands that change nothing in the service. */
export function addReading(program: Command, schedule: Schedule): void {
  program
    .command('show')
    .description('print a review')
    .argument('<id>')
    .addOption(formatOption())
    .addOption(outOption())
    .option('--wait', 'wait until it is waiting or over, and exit with its gate')
    .option('--wait-for-decision', 'wait until it is over, and exit with its gate')
    .action(
      (
        id: string,
        { wait, waitForDecision = false, ...flags }: OutputFlags & { wait?: boolean; waitForDecision?: boolean },
      ) =>
        schedule((io) =>
          withClient(io, wait || waitForDecision ? 'all' : 'reader', async (client) => {
            const found = await client.review(id);
            const review = wait || waitForDecision ? await follow(io, client, found, waitForDecision) : found;
            await printReview(io, client, review, flags);
            return wait || waitForDecision ? exitCodeOf(review) : 0;
          }),
        ),
    );

  program
    .command('list')
    .description('list reviews, newest first')
    .option('--project <name>')
    .option('--subject <name>')
    .addOption(new Option('--status <status>').choices(Status.options))
    .addOption(new Option('--gate <gate>').choices(Gate.options))
    .addOption(new Option('--protocol <name>').choices(ProtocolName.options))
    .addOption(new Option('--waiting-on <whom>').choices(WaitingOn.options))
    .option('--limit <count>', 'at most 200', '50')
    .option('--cursor <next>', 'go on from an earlier page')
    .addOption(formatOption(['text', 'json']))
    .action(({ format, ...query }: ListFlags) =>
      schedule((io) =>
        withClient(io, 'reader', async (client) => {
          const page = await client.json<ReviewPage>('GET', '/v1/reviews', { query });
          io.stdout.write(format === 'json' ? asJson(page) : terminalList(page.items));
          if (page.next && format === 'text') say(io, `There are more: add --cursor ${page.next}`);
        }),
      ),
    );

  program
    .command('patch')
    .description("print a review's fixes as one patch for git apply")
    .argument('<id>')
    .option('--apply', 'apply it to the working tree, if the files are still as they were frozen')
    .action((id: string, { apply }: { apply?: boolean }) =>
      schedule((io) =>
        withClient(io, 'reader', async (client) => {
          const patch = await client.patch(id);
          if (apply) await applyPatch(io, (await Checkout.find(io.cwd, io.env))?.repository.folder ?? io.cwd, patch);
          else io.stdout.write(io.stdout.isTTY ? inert(patch.toString()) : patch);
        }),
      ),
    );

  program
    .command('learnings')
    .description("list a project's findings that were confirmed and then resolved")
    .option('--project <name>')
    .addOption(formatOption(['text', 'json']))
    .action(({ format, project }: ListFlags) =>
      schedule((io) =>
        withClient(io, 'reader', async (client) => {
          const items: Learning[] = [];
          for (let cursor: string | null | undefined; cursor !== null; ) {
            const page: { items: Learning[]; next: string | null } = await client.json('GET', '/v1/learnings', {
              query: { project, cursor },
            });
            items.push(...page.items);
            cursor = page.next;
          }
          const rows = items.map(({ review, component, problem, resolution }) => [
            review,
            component,
            `${problem} Resolution: ${resolution}`,
          ]);
          io.stdout.write(
            format === 'json' ? asJson({ items }) : table([['REVIEW', 'COMPONENT', 'LEARNING'], ...rows]),
          );
        }),
      ),
    );
}
