import { Refusal } from '@tribunal/core';
import { GitError, type Repository } from '@tribunal/targets/client';
import type { JobChange } from './job.ts';

/** The last is the depth that git takes for all of history. */
const depths = [50, 1_000, 2 ** 31 - 1];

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
  if ('commit' in base && (await repository.showsMergeBase(revision, head))) return revision;

  const shallow = await repository.isShallow();
  tell(shallow ? 'Deepening the shallow clone.' : 'Fetching the base and the head.');
  for (const depth of shallow ? depths.map((commits) => [`--depth=${commits}`]) : [[]]) {
    const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth];
    const failure = await repository.run([...fetch, '--end-of-options', 'origin', ...wanted]).then(
      () => undefined,
      (error) => (error instanceof GitError ? error : Promise.reject(error)),
    );
    if (await repository.showsMergeBase(revision, head)) break;
    if (failure) {
      const said = failure.message.replace(/\/\/[^/\s]*@/g, '//').replace(/\s+/g, ' ');
      const remedy = `Let the job keep its git credentials, ${fullClone}, or pass --base.`;
      const what = `This ${shallow ? 'shallow ' : ''}clone lacks the history between ${revision} and ${head}`;
      throw new Refusal('invalid', `${what}, and git could not fetch it (${said}). ${remedy}`);
    }
  }
  return revision;
}
