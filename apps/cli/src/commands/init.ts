import { type Command, Option } from 'commander';
import type { InitFlags } from '../ci/init.ts';
import type { Schedule } from '../io.ts';

export function addInit(program: Command, schedule: Schedule): void {
  program
    .command('init')
    .summary('write a commented config and the CI file for this repository; nothing is overwritten')
    .description(
      'Writes tribunal.config.yml, .tribunal.yml and a CI file, and never overwrites a file. For GitHub the CI ' +
        'file is .github/workflows/tribunal.yml. For GitLab it is .gitlab/tribunal.yml, with a .gitlab-ci.yml ' +
        'that includes it if there is none. For Gitea and Forgejo it is tribunal.yml beside the other workflows, ' +
        'or else in .gitea/workflows. If the forge cannot be guessed, no CI file is written.',
    )
    .addOption(
      new Option('--forge <name>', 'whose CI file to write (default: as origin or existing CI files suggest)').choices([
        'github',
        'gitlab',
        'gitea',
      ]),
    )
    .option(
      '--source <package>',
      'where CI installs the command from: a tarball or git URL (default: the CI variable TRIBUNAL_SOURCE)',
    )
    .action((flags: InitFlags) => schedule(async (io) => (await import('../ci/init.ts')).init(io, flags)));
}
