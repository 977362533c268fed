// Takes one case through the service, by the same API as any other review.
import { mkdir, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { Client } from '@tribunal/client';
import { isOver, isWorking, messageOf, Refusal, type Review } from '@tribunal/core';
import {
  type FixResult,
  fixesIn,
  type GrantedFix,
  grantFor,
  outcomeOf,
  type Trial,
  whyUnscorable,
} from '@tribunal/evaluation';
import { inertLine } from '@tribunal/reports';
import { inScratchFolder, Repository, upload } from '@tribunal/targets/client';
import { type Io, say } from '../io.ts';
import { type Case, type Files, writeOut } from './cases.ts';
import type { HiddenTests } from './hidden-tests.ts';

export interface EvalContext {
  io: Io;
  client: Client;
  project: string;
  /** Null if no fix is to be tried. */
  tests: HiddenTests | null;
}

/** Uploads the two revisions byte for byte, whatever a case's own git files say, and returns their ids. */
function send({ io, client, project }: EvalContext, { base, head }: Case) {
  return inScratchFolder(async (scratch) => {
    const GIT_DIR = join(scratch, 'git');
    const repository = new Repository(scratch, { PATH: io.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_DIR });
    await repository.run(['init', '--quiet', '--bare', '--template=']);
    await mkdir(join(GIT_DIR, 'info'));
    await writeFile(join(GIT_DIR, 'info', 'attributes'), '* -text -ident -working-tree-encoding\n');
    const treeOf = async (name: string, files: Files) => {
      const folder = join(scratch, name);
      await writeOut(files, folder);
      const revision = new Repository(folder, {
        ...repository.env,
        GIT_WORK_TREE: folder,
        GIT_INDEX_FILE: `${folder}.index`,
      });
      await revision.run(['add', '--all', '--force']);
      return revision.run(['write-tree']);
    };
    const trees = { base: await treeOf('base', base), head: await treeOf('head', head) };
    await upload(repository, Object.values(trees), client.receiver(project));
    return trees;
  });
}

async function settled(client: Client, given: Review): Promise<Review> {
  let review = given;
  while (isWorking(review)) review = await client.review(review.id, { wait: true });
  return review;
}

/** Grants one round as an approver would, so that what the reviewers first said is on record before a fix amends it. */
async function fixRound(client: Client, tests: HiddenTests, testCase: Case, first: Review, grant: GrantedFix) {
  const failed = (failure: string): FixResult => ({ failure, fixes: [], hiddenTest: null });
  if (!first.actions.includes('fix')) {
    return { last: first, fixing: failed('The policy allows no fix round: it is advisory, or maxFixRounds is 0.') };
  }
  let last = first;
  try {
    const findings = grant.findings.map(({ id }) => id);
    const granted = await client.decide(first.id, { action: 'fix', reason: 'For an evaluation.', findings });
    last = await settled(client, granted);
    const failure = whyUnscorable(last);
    if (failure) return { last, fixing: failed(failure) };
    const patch = last.hasPatch ? await client.patch(last.id) : undefined;
    const hiddenTest = grant.coversEveryDefect ? await tests.onPatch(testCase, patch) : null;
    return { last, fixing: { failure: null, fixes: fixesIn(last, grant), hiddenTest } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { last, fixing: failed(error.message) };
  }
}

/** Leaves nothing in the approvers' queue, and no call running. It must work after Ctrl-C too. */
async function cancelReview({ io, client }: EvalContext, id: string): Promise<void> {
  const uninterrupted = new Client({ ...io, interrupted: AbortSignal.timeout(10_000) }, client.locator);
  await uninterrupted.cancel(id).catch((error) => {
    say(io, `Review ${id} could not be cancelled (${inertLine(messageOf(error))}). Run: tribunal cancel ${id}`);
  });
}

export async function runTrial(context: EvalContext, testCase: Case): Promise<Trial> {
  const { client, project, tests } = context;
  const { name, labels, defects, title, description } = testCase;
  let latest: Review | undefined;
  try {
    const target = { type: 'snapshot', ...(await send(context, testCase)) } as const;
    // Fresh, so that neither an earlier run's replies nor its findings are taken over.
    const request = {
      target,
      title,
      description,
      project,
      protocol: 'consensus',
      fresh: true,
      priority: 'low',
    } as const;
    latest = await client.submit(request, { mustLearnId: true });
    const first = await settled(client, latest);
    const grant = whyUnscorable(first, defects) ? null : grantFor(first, defects);
    const { last, fixing } =
      tests && grant ? await fixRound(client, tests, testCase, first, grant) : { last: first, fixing: null };
    latest = last;
    return { outcome: outcomeOf(testCase, first, fixing), reviews: { first, last } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const review = latest?.id ?? null;
    return { outcome: { name, labels, defects, review, state: 'incomplete', reason: error.message }, reviews: null };
  } finally {
    if (latest && !isOver(latest)) await cancelReview(context, latest.id);
  }
}
