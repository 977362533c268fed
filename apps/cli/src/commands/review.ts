import { isWorking, messageOf, ProtocolName, Refusal, type Review, type ReviewRequestInput } from '@tribunal/core';
import { inertLine } from '@tribunal/reports';
import { inScratchFolder } from '@tribunal/targets/client';
import { type Command, Option } from 'commander';
import { applyPatch } from '../apply.ts';
import { withJobDefaults } from '../ci/defaults.ts';
import { reportToGitHubActions } from '../ci/github/actions-output.ts';
import { type Client, withClient } from '../client.ts';
import { type Io, type Schedule, say } from '../io.ts';
import { projectOfClone } from '../local/project.ts';
import { shellWord } from '../local/shell.ts';
import { exitCodeOf, formatOption, type OutputFlags, outOption, printReview } from '../output.ts';
import { watchProgress } from '../progress.ts';
import { type ProtocolFlags, protocolOptions, readSubmission } from '../protocols/flags.ts';
import type { LocalTarget, TargetFlags } from '../target.ts';

type Passed = Pick<
  ReviewRequestInput,
  'since' | 'author' | 'focus' | 'project' | 'subject' | 'pullRequest' | 'fork' | 'fresh' | 'callback'
>;

export interface ReviewFlags extends TargetFlags, ProtocolFlags, OutputFlags, Passed {
  fix?: boolean;
  apply?: boolean;
  title?: string;
  description?: string;
  priority?: 'high' | 'normal' | 'low';
  wait: boolean;
  waitForDecision?: boolean;
  /** A CI job's checkout is nobody's own branch. */
  inJob?: boolean;
}

function requestFrom(flags: ReviewFlags, { request }: LocalTarget): ReviewRequestInput {
  const { protocol, since, author, focus, subject, fresh, callback, priority } = flags;
  const said = { title: flags.title ?? request.title, description: flags.description ?? request.description };
  return {
    ...request,
    ...said,
    // Those of a range are its description, unless another is given.
    commitMessages: flags.description === undefined ? undefined : request.description,
    protocol,
    since,
    author,
    focus,
    subject,
    pullRequest: flags.pullRequest,
    fork: flags.fork,
    fresh,
    callback,
    priority,
    fix: flags.fix || flags.apply,
  };
}

/** The exit code stays that of the submitted content, whatever happens to the patch. */
async function applyFixes(io: Io, client: Client, review: Review, root: string): Promise<void> {
  if (!review.hasPatch) return;
  if (review.gate !== 'fix-ready' && review.advisoryGate !== 'fix-ready') {
    say(
      io,
      `The patch was not applied, because it does not pass. To take it anyway: tribunal patch ${review.id} --apply`,
    );
    return;
  }
  await applyPatch(io, root, await client.patch(review.id)).then(
    () => say(io, 'Applied the patch to the working tree. Nothing was staged or committed.'),
    (error) => say(io, inertLine(messageOf(error))),
  );
}

/** Reads, uploads and submits what the flags name. `isLocal`: the review is one of the user's own branch. */
export function submitWith(io: Io, client: Client, paths: readonly string[], flags: ReviewFlags) {
  return inScratchFolder(async (scratch) => {
    const target = await readSubmission(io, paths, flags, scratch, () => client.defaultProtocol(flags.project));
    const { root, notes = [] } = target;
    if (flags.apply && !root)
      throw new Refusal('invalid', '--apply needs files to change. Use --fix, and read the patch.');
    for (const note of notes) say(io, inertLine(note));
    const isOwnWork = target.isOfClone && !flags.inJob && flags.subject === undefined;
    const branch = isOwnWork ? target.request.branch : undefined;
    const project = flags.project ?? (isOwnWork && root ? await projectOfClone(io, client, root) : undefined);
    await target.send?.(client.receiver(project));
    const submitted = await client.submit({ ...requestFrom(flags, target), project, branch });
    return { submitted, root, notes, isLocal: branch !== undefined };
  });
}

/** What reviews the branch again once its findings are fixed. */
function againAfter({ commits, branch, base, staged, project, protocol }: ReviewFlags): string {
  if (commits) return 'commit, and push again.';
  const target = staged ? ['--staged'] : branch || base ? ['--branch'] : [];
  const kept = Object.entries({ base, project, protocol }).flatMap(([name, value]) =>
    value === undefined ? [] : `--${name} ${shellWord(value)}`,
  );
  return `and run: ${['tribunal review', ...target, ...kept].join(' ')}`;
}

export async function reviewWith(
  io: Io,
  client: Client,
  paths: readonly string[],
  flags: ReviewFlags,
): Promise<Review> {
  const { submitted, root, notes, isLocal } = await submitWith(io, client, paths, flags);
  say(io, `Review ${submitted.id}${isWorking(submitted) ? '' : ' has already judged this content'}`);
  if (!flags.wait && client.locator.embedded && isWorking(submitted)) {
    say(io, `No service is running, so the review is paused. To go on: tribunal show ${submitted.id} --wait`);
  }
  const judged = flags.wait ? await watchProgress(io, client, submitted, flags.waitForDecision ?? false) : submitted;
  // Others may share the review, so what is true of this clone alone is added only here.
  const review = { ...judged, notes: [...notes, ...judged.notes] };
  await printReview(io, client, review, flags, isLocal && flags.head === undefined ? againAfter(flags) : undefined);
  const caveat = submitted.submissions.at(-1)?.caveat;
  if (caveat) say(io, inertLine(caveat));
  if (flags.apply && root) await applyFixes(io, client, review, root);
  return review;
}

export function addReview(program: Command, schedule: Schedule): void {
  const command = program
    .command('review')
    .summary("review a change or a document; with no target, the working tree's changes")
    .description(
      "Reviews a change or a document, and exits with the gate. With no target, it reviews the working tree's " +
        "changes, untracked files too, or in a CI job that job's change. Your files, index and objects are not " +
        "written to, unless you pass --apply. Another protocol's option is refused, and so is --fix where the " +
        'protocol fixes nothing.',
    )
    .argument(
      '[path...]',
      "files and folders to review whole, less a folder's files that git ignores; or - for standard input",
    )
    .option('--branch', 'review from the merge base with the default branch to the working tree, untracked files too')
    .option(
      '--base <rev>',
      'review the commits since the merge base with this revision; with --branch, use it as the default branch',
    )
    .option('--head <rev>', 'with --base, the revision to review (default: HEAD)')
    .option('--staged', 'review the staged changes')
    .option('--diff <file>', 'review a unified diff or mails of git format-patch, from a file or - for standard input')
    .option('--text <text>', 'review this text, which findings call document.md')
    .addOption(
      new Option('--protocol <name>', "how to review (default: the operator's choice)").choices(ProtocolName.options),
    )
    .option('--fix', 'let confirmed findings be fixed, which yields a patch')
    .addOption(
      new Option(
        '--apply',
        'as --fix, and apply a passing patch to the working tree; the gate stays fix-ready',
      ).conflicts('wait'),
    )
    .option('--since <id>', 'follow up on an earlier review, and read only what has changed')
    .option(
      '--author <model>',
      "keep the model that wrote the target out of every seat but the fixer's; a note names each seat that moved",
    )
    .option('--focus <text>', 'what reviewers should look at hardest')
    .option(
      '--project <name>',
      "the review's project (default: TRIBUNAL_PROJECT, then the repository's path in CI or on a shared service, then default)",
    )
    .option(
      '--subject <name>',
      'the pull request or branch; a newer push replaces an older one (default: your own branch in this clone)',
    )
    .option('--title <text>', 'what the change is (default: the last commit subject)')
    .option('--description <text>', 'what it is meant to do (default: the commit messages)')
    .addOption(
      new Option('--priority <level>', 'its place in the queue (default: normal)').choices(['high', 'normal', 'low']),
    )
    .option('--callback <url>', 'have this URL told when the review waits or ends')
    .option('--fresh', 'ignore earlier reviews; needs the approve role')
    .addOption(formatOption())
    .addOption(outOption())
    .option('--no-wait', 'exit 0 as soon as a new review is accepted; content that has been judged exits with its gate')
    .addOption(new Option('--wait-for-decision', 'if a person must decide, wait until they have').conflicts('wait'))
    .action((paths: string[], flags: ReviewFlags) =>
      schedule((io) =>
        withClient(io, 'all', async (client) => {
          const review = await reviewWith(io, client, paths, await withJobDefaults(io, client, paths, flags));
          await reportToGitHubActions(io, review, flags.format);
          return review.gate === null && !flags.wait ? 0 : exitCodeOf(review);
        }),
      ),
    );
  for (const option of protocolOptions()) command.addOption(option);
}
