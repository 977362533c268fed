import { dirname } from 'node:path';
import { Refusal } from '@tribunal/core';
import { GitError, Repository } from '@tribunal/targets/client';
import type { Io } from './io.ts';

/** The patch names the exact content that it was made for, by object id. */
async function changedSinceFrozen(repository: Repository, patch: Buffer): Promise<string[]> {
  const paths = (await repository.run(['apply', '--numstat', '-z'], patch)).split('\0').filter(Boolean);
  const frozen = [...patch.toString('latin1').matchAll(/^index (\w+)\.\./gm)].map(([, id = '']) => id);
  const changed: string[] = [];
  for (const [index, id] of frozen.entries()) {
    const path = paths[index]?.replace(/^\S+\t\S+\t/, '') ?? '';
    // Committed content went through git's filters; files that were named one by one did not.
    const ids = await Promise.all(
      [[], ['--no-filters']].map((flags) => repository.attempt(['hash-object', ...flags, '--', path])),
    );
    if (!ids.includes(/^0+$/.test(id) ? undefined : id)) changed.push(path);
  }
  return changed;
}

/** Applies a review's patch below `root`, but only to files that are still as they were frozen. The index is left alone. */
export async function applyPatch({ env }: Io, root: string, patch: Buffer): Promise<void> {
  // Without a ceiling, git would read the paths as relative to a repository further up.
  const repository = new Repository(root, { ...env, GIT_CEILING_DIRECTORIES: dirname(root) });
  try {
    const changed = await changedSinceFrozen(repository, patch);
    if (changed.length > 0) throw new GitError(`${changed.join(', ')} changed after the review froze it`);
    await repository.run(['apply', '--whitespace=nowarn'], patch);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new Refusal(
      'conflict',
      `The patch was not applied: ${error.message}. Review again, or apply it yourself with git apply --3way.`,
    );
  }
}
