import { Duration, milliseconds, type OutageRetries, plural, Refusal } from '@tribunal/core';
import { inertJson, table } from '@tribunal/reports';
import type { Command } from 'commander';
import { type Client, withClient } from '../client.ts';
import { exitCodes, type Io, type Schedule, say } from '../io.ts';
import { formatOption } from '../output.ts';

interface RetryFlags {
  since: string;
  reason: string;
  model?: string;
  project?: string;
  dryRun?: boolean;
  format: string;
}

function timeOf(since: string): string {
  const isDate = /^\d{4}-\d\d-\d\d/.test(since);
  const time = Duration.safeParse(since).success ? Date.now() - milliseconds(since) : isDate && Date.parse(since);
  if (time === false || Number.isNaN(time))
    throw new Refusal('invalid', '--since takes a duration such as 2h, or a time such as 2026-05-04T09:30Z.');
  return new Date(Math.max(0, time)).toISOString();
}

async function retryAll(io: Io, client: Client, { format, dryRun = false, ...request }: RetryFlags): Promise<number> {
  const items: OutageRetries['items'] = [];
  let cursor: string | undefined;
  do {
    const page = await client.retryOutage({ ...request, dryRun, cursor });
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);

  const rows = items.map(({ id, project, subject, retry, refusal }) => [
    id,
    project,
    subject ?? '',
    retry ?? refusal ?? '',
  ]);
  if (format === 'json') io.stdout.write(inertJson({ items }));
  else if (rows.length > 0) io.stdout.write(table([['ID', 'PROJECT', 'SUBJECT', 'RETRY'], ...rows]));
  const retried = items.filter(({ retry }) => retry !== null).length;
  say(io, dryRun ? `Would retry ${plural(items.length, 'review')}.` : `Retried ${plural(retried, 'review')}.`);
  if (retried > 0 && client.locator.embedded)
    say(io, 'No service is running, so they are paused. To go on: tribunal serve');
  return items.some(({ refusal }) => refusal !== null) ? exitCodes.incomplete : 0;
}

export function addRetry(program: Command, schedule: Schedule): void {
  program
    .command('retry')
    .summary('retry all the reviews that an outage left incomplete')
    .description(
      "Retries each review that a model's outage, rate limit, quota, key or settings, or a shared budget, left " +
        'incomplete, unless a retry or a newer push has replaced it. It needs the admin role, does not wait for ' +
        'the reviews, and exits 3 if one of them could not be retried.',
    )
    .requiredOption('--since <when>', 'only reviews that have ended since then: a duration such as 2h, or a time')
    .requiredOption('--reason <text>', 'why; recorded with your name')
    .option('--model <name>', 'only those that this model failed')
    .option('--project <name>', 'only this project')
    .option('--dry-run', 'list them, and retry none')
    .addOption(formatOption(['text', 'json']))
    .action((flags: RetryFlags) =>
      schedule(async (io) => {
        const request = { ...flags, since: timeOf(flags.since) };
        return withClient(io, flags.dryRun ? 'reader' : 'all', (client) => retryAll(io, client, request));
      }),
    );
}
