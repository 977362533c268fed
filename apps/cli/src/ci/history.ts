import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Refusal } from '@tribunal/core';
import { GitError, type Repository } from '@tribunal/targets/client';
import type { JobChange } from './job.ts';

/** The last is git's word for all of history. */
const depths = [50, 1_000, 2 ** 31 - 1];

/** The commits whose parents a shallow clone lacks. */
async function shallowEdge(repository: Repository): Promise<Set<string>> {
  if ((await repository.run(['rev-parse', '--is-shallow-repository'])) !== 'true') return new Set();
  const file = resolve(repository.folder, await repository.run(['rev-parse', '--git-path', 'shallow']));
  return new Set((await readFile(file, 'utf8')).split('\n').filter(Boolean));
}

/** That git finds a merge base is not enough: the true one may lie beyond the edge of the clone. */
async function holdsRange(repository: Repository, base: string, head: string): Promise<boolean> {
  const apart = await repository.attempt(['rev-list', '--end-of-options', `${base}...${head}`, '--']);
  if (apart === undefined) return false;
  const edge = await shallowEdge(repository);
  return !apart.split('\n').some((commit) => edge.has(commit));
}

/**
 * Fetches what the job's clone lacks of a change, and returns the revision of its base. The working tree is left
 * alone, so a fork's code is read and never checked out.
 */
export async function fetchHistory(
  clone: Repository,
  { base, head }: JobChange,
  { fullClone, tell }: { fullClone: string; tell(line: string): void },
): Promise<string> {
  const repository = clone.with({ GIT_TERMINAL_PROMPT: '0' });
  const revision = 'commit' in base ? base.commit : `refs/remotes/origin/${base.branch}`;
  const wanted = ['commit' in base ? revision : `+refs/heads/${base.branch}:${revision}`, head];
  // A runner that reuses its folder keeps old tips of branches, so a branch is fetched even if it is there.
  if ('commit' in base && (await holdsRange(repository, revision, head))) return revision;

  const shallow = (await shallowEdge(repository)).size > 0;
  tell(shallow ? 'Deepening the shallow clone.' : 'Fetching the base and the head.');
  for (const depth of shallow ? depths.map((commits) => [`--depth=${commits}`]) : [[]]) {
    const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth];
    const failure = await repository.run([...fetch, '--end-of-options', 'origin', ...wanted]).then(
      () => undefined,
      (error) => (error instanceof GitError ? error : Promise.reject(error)),
    );
    if (await holdsRange(repository, revision, head)) break;
    if (failure) {
      const said = failure.message.replace(/\/\/[^/\s]*@/g, '//').replace(/\s+/g, ' ');
      const remedy = `Let the job keep its git credentials, ${fullClone}, or pass --base.`;
      const what = `This ${shallow ? 'shallow ' : ''}clone lacks the history between ${revision} and ${head}`;
      throw new Refusal('invalid', `${what}, and git could not fetch it (${said}). ${remedy}`);
    }
  }
  return revision;
}
