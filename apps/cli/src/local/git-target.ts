// The targets that are a change in the user's repository.
import { Refusal, type ReviewRequestInput } from '@tribunal/core';
import {
  branchNamedBy,
  type Checkout,
  cloneId,
  defaultBranch,
  describeRange,
  type LocalChange,
  type Repository,
  upload,
} from '@tribunal/targets/client';
import type { Commits, LocalTarget, TargetFlags } from '../target.ts';

export class EmptyChange extends Refusal {}

type Said = Omit<ReviewRequestInput, 'target'>;

async function targetOf(change: LocalChange, said: Said, whenEmpty: string): Promise<LocalTarget> {
  const { repository, base, head, notes = [] } = change;
  const revisions = base ? [base, head] : [head];
  const trees = base ? await repository.run(['rev-parse', ...revisions.map((id) => `${id}^{tree}`)]) : undefined;
  const isEmpty = trees ? new Set(trees.split('\n')).size === 1 : (await repository.run(['ls-tree', head])) === '';
  if (isEmpty) throw new EmptyChange('invalid', ['The change is empty:', whenEmpty, ...notes].join(' '));
  return {
    request: { target: { type: 'snapshot', base, head }, ...said },
    root: repository.folder,
    isOfClone: true,
    notes,
    send: (receiver) => upload(repository, revisions, receiver),
  };
}

async function onBranch(repository: Repository, name: string | undefined, head: string | null): Promise<Said> {
  return name === undefined ? {} : { branch: { name, clone: await cloneId(repository, head) } };
}

/** A note, if `head` is checked out and has uncommitted work. `name` is its branch. */
async function workLeftOut(repository: Repository, head: string, name: string | undefined): Promise<string[]> {
  const isCheckedOut = head === 'HEAD' || (name !== undefined && name === (await branchNamedBy(repository, 'HEAD')));
  const changes = isCheckedOut && (await repository.attempt(['status', '--porcelain', '--untracked-files=normal']));
  return changes ? ['Left out: your uncommitted work. To review it with the commits, pass --branch.'] : [];
}

async function range(checkout: Checkout, base: string, head = 'HEAD'): Promise<LocalTarget> {
  const { repository } = checkout;
  const named = branchNamedBy(repository, head);
  const [change, name, leftOut] = await Promise.all([
    checkout.range(base, head),
    named,
    named.then((known) => workLeftOut(repository, head, known)),
  ]);
  const [described, branch] = await Promise.all([describeRange(change), onBranch(repository, name, change.head)]);
  const whenEmpty = `${head} adds nothing to ${base}. Commit first, or name another --base.`;
  return targetOf({ ...change, notes: [...(change.notes ?? []), ...leftOut] }, { ...described, ...branch }, whenEmpty);
}

const noDefaultBranch =
  'No default branch was found: there is no origin/HEAD, main or master. Name one with --base BRANCH, or once for ' +
  'all with: git remote set-head origin BRANCH';
const detached =
  'HEAD is detached, so there is no branch to review. Make one with git switch -c NAME, or say where the change ' +
  'begins with --branch --base REV.';

async function wholeBranch(checkout: Checkout, given: string | undefined, scratch: string): Promise<LocalTarget> {
  const { repository } = checkout;
  const [name, base] = await Promise.all([branchNamedBy(repository, 'HEAD'), given ?? defaultBranch(repository)]);
  if (name === undefined && given === undefined) throw new Refusal('invalid', detached);
  const working = await checkout.uncommitted('working', scratch);
  // Before the first commit, every file is new.
  if (working.base === null) {
    const said = { title: 'Uncommitted changes', ...(await onBranch(repository, name, null)) };
    return targetOf(working, said, 'there are no files.');
  }
  if (base === undefined) throw new Refusal('invalid', noDefaultBranch);

  const commits = await checkout.range(base, 'HEAD');
  const [described, branch, committed] = await Promise.all([
    describeRange(commits),
    onBranch(repository, name, commits.head),
    repository.run(['rev-parse', `${commits.head}^{tree}`]),
  ]);
  const forgets =
    name === undefined ? ['HEAD is detached, so the next review follows this one only with --since.'] : [];
  const change = {
    repository: working.repository,
    base: commits.base,
    head: working.head === committed ? commits.head : working.head,
    notes: [...(commits.notes ?? []), ...(working.notes ?? []), ...forgets],
  };
  const said = { ...described, title: described.title || 'Uncommitted changes', ...branch };
  return targetOf(
    change,
    said,
    `neither the commits nor the working tree add anything to ${base.replace(/^refs\/\w+\//, '')}.`,
  );
}

async function uncommitted(checkout: Checkout, staged: boolean, scratch: string): Promise<LocalTarget> {
  const { repository } = checkout;
  const change = await checkout.uncommitted(staged ? 'staged' : 'working', scratch);
  const branch = await onBranch(repository, await branchNamedBy(repository, 'HEAD'), change.base);
  if (staged) return targetOf(change, { title: 'Staged changes', ...branch }, 'nothing is staged. Run git add first.');
  const whenEmpty = change.notes?.length
    ? "this repository's own files are as they were committed."
    : 'the working tree is clean. To review commits, pass --base or --branch.';
  return targetOf(change, { title: 'Uncommitted changes', ...branch }, whenEmpty);
}

async function pushed({ repository }: Checkout, { base, head, branch }: Commits): Promise<LocalTarget> {
  const described = base ? await describeRange({ repository, base, head }) : { title: 'First commits' };
  const said = { ...described, ...(await onBranch(repository, branch, head)) };
  return targetOf({ repository, base, head }, said, 'the commits change no file.');
}

/** `scratch` must last until the target has been sent. */
export function gitTarget(checkout: Checkout, flags: TargetFlags, scratch: string): Promise<LocalTarget> {
  if (flags.commits) return pushed(checkout, flags.commits);
  if (flags.branch) return wholeBranch(checkout, flags.base, scratch);
  if (flags.base !== undefined) return range(checkout, flags.base, flags.head);
  return uncommitted(checkout, flags.staged ?? false, scratch);
}
