import type { Command } from 'commander';
import type { Schedule } from '../io.ts';

export function addReproduce(program: Command, schedule: Schedule): void {
  program
    .command('reproduce')
    .summary("show a finding's reproduction, and run it in this checkout")
    .description(
      "Shows a finding's reproduction, and asks before it runs it in this checkout. A model wrote it, and it runs " +
        'with your rights and no sandbox. Exits 1 while the defect is there, 0 once the command succeeds, and 3 if ' +
        'it fails in another way.',
    )
    .argument('<id>', "the review's id")
    .argument('[finding]', "the finding's id (default: the only one that has a reproduction)")
    .option('--yes', 'run it without asking')
    .option('--keep', 'leave its files in the checkout, to make a test of them')
    .action((id: string, finding: string | undefined, flags: { yes?: boolean; keep?: boolean }) =>
      schedule(async (io) => (await import('../reproduce.ts')).reproduce(io, id, finding, flags)),
    );
}
