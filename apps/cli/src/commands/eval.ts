import { evaluationProject, Severity } from '@tribunal/core';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { EvalFlags } from '../eval/flags.ts';
import type { Schedule } from '../io.ts';
import { formatOption } from '../output.ts';

const atLeast = (least: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
};

export function addEval(program: Command, schedule: Schedule): void {
  const forCases = ['project', 'fix', 'concurrency', 'check'];
  program
    .command('eval')
    .description('measure the configured seats on changes whose defects are known; this spends money')
    .argument('[folder]', 'a folder of cases, or one case (default: the cases that come with Tribunal)')
    .option('--project <name>', `whose seats to measure: ${evaluationProject}/NAME`, evaluationProject)
    .option('--no-fix', 'only review; try no fixes')
    .option('--concurrency <count>', 'cases at a time', atLeast(1), 4)
    .addOption(
      new Option('--min-severity <level>', 'the lightest finding or defect that counts')
        .choices(Severity.options)
        .default('LOW'),
    )
    .option('--check', 'check the cases and their tests, and ask no model')
    .addOption(new Option('--recorded <file>', 'replay recorded findings, and ask no model').conflicts(forCases))
    .option('--batch-bytes <count>', 'with --recorded, how much the matcher is shown at once', atLeast(1_500))
    .addOption(formatOption(['text', 'json']))
    .action((folder: string | undefined, flags: EvalFlags) =>
      schedule(async (io) => (await import('../eval/evaluate.ts')).evaluate(io, folder, flags)),
    );
}
