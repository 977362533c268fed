import { type Command, Option } from 'commander';
import type { InitFlags } from '../ci/init.ts';
import type { Schedule } from '../io.ts';

export function addInit(program: Command, schedule: Schedule): void {
  program
    .command('init')
    .description('write a commented config and the CI file for this repository; nothing is overwritten')
    .addOption(
      new Option('--forge <name>', 'whose CI file to write (default: as origin suggests)').choices([
        'github',
        'gitlab',
      ]),
    )
    .option('--source <package>', 'where CI installs the command from: a tarball or git URL, as npm takes it')
    .action((flags: InitFlags) => schedule(async (io) => (await import('../ci/init.ts')).init(io, flags)));
}
