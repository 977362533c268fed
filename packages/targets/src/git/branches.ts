// What a user's repository says of its branches.
import { realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { digestOf } from '../digest.ts';
import type { Repository } from './repository.ts';

/** The branch that a revision such as HEAD names. Undefined for a detached head, a tag or a commit. */
export async function branchNamedBy(repository: Repository, revision: string): Promise<string | undefined> {
  const ref = await repository.attempt(
    revision === 'HEAD'
      ? ['symbolic-ref', '--quiet', 'HEAD']
      : ['rev-parse', '--symbolic-full-name', '--verify', '--end-of-options', revision],
  );
  return /^refs\/heads\/(.+)/.exec(ref ?? '')?.[1];
}

/** What a local branch follows, or else its namesake on `origin`, which may not exist. Undefined for another revision. */
export async function upstreamOf(repository: Repository, revision: string): Promise<string | undefined> {
  const name = await branchNamedBy(repository, revision);
  if (name === undefined) return undefined;
  return (
    (await repository.attempt(['for-each-ref', '--format=%(upstream:short)', `refs/heads/${name}`])) || `origin/${name}`
  );
}

/** `origin`, or else the only remote. */
export async function mainRemote(repository: Repository): Promise<string | undefined> {
  const remotes = (await repository.run(['remote'])).split('\n').filter(Boolean);
  return remotes.length === 1 ? remotes[0] : remotes.find((name) => name === 'origin');
}

/** The ref that a pull request would be made against. The remote's comes first, since the local one may lag or lead. */
export async function defaultBranch(repository: Repository): Promise<string | undefined> {
  const [remote, configured] = await Promise.all([
    mainRemote(repository),
    repository.attempt(['config', 'init.defaultBranch']),
  ]);
  const names = [...(configured ? [configured] : []), 'main', 'master'];
  const candidates = [
    ...(remote ? ['HEAD', ...names].map((name) => `refs/remotes/${remote}/${name}`) : []),
    ...names.map((name) => `refs/heads/${name}`),
  ];
  const existing = (await repository.run(['for-each-ref', '--format=%(refname)', ...candidates])).split('\n');
  return candidates.find((ref) => existing.includes(ref));
}

/** The folder that all of a clone's worktrees share. */
export const commonFolder = async (repository: Repository): Promise<string> =>
  realpath(resolve(repository.folder, await repository.run(['rev-parse', '--git-common-dir'])));

/**
 * Tells a clone from any other, even from one that had its path before, or has it on a colleague's machine. `head` is
 * null before the first commit.
 */
export async function cloneId(repository: Repository, head: string | null): Promise<string> {
  const folder = commonFolder(repository);
  const traits = await Promise.all([
    folder,
    head === null
      ? folder.then(async (path) => (await stat(path)).birthtimeMs)
      : repository.attempt(['rev-list', '--max-parents=0', '--first-parent', head, '--']),
    repository.attempt(['config', 'user.email']),
  ]);
  return digestOf(traits);
}
