import { messageOf, nameSome, Refusal } from '@tribunal/core';
import { chunk } from 'es-toolkit';
import { modes } from './objects.ts';
import { GitError, type Repository } from './repository.ts';

const listOf = (printed: string) => printed.split('\0').filter(Boolean);

/** Git lists a repository inside this one as a folder, and anything else file by file. */
const isRepository = (path: string) => path.endsWith('/');

const untrackedIn = async (repository: Repository) =>
  listOf(await repository.run(['ls-files', '-z', '--others', '--exclude-standard']));

/** What still differs from the index. */
async function unstagedIn(repository: Repository) {
  const printed = await repository.run(['diff-files', '--raw', '-z', '--ignore-submodules=none']);
  return chunk(listOf(printed), 2).map(([header = '', path = '']) => ({
    path,
    isSubmodule: header.startsWith(`:${modes.submodule}`),
  }));
}

/**
 * Puts the working tree into the repository's index, which must be a copy, and returns notes on what that leaves out:
 * the files of other repositories inside this one. Any other file that git cannot read is refused.
 */
export async function addWorkingTree(repository: Repository, withUntracked: boolean): Promise<string[]> {
  const nested = withUntracked ? (await untrackedIn(repository)).filter(isRepository) : [];
  // In a sparse checkout, files outside its folders are otherwise refused.
  const isSparse = (await repository.attempt(['config', '--bool', 'core.sparseCheckout'])) === 'true';
  const add = ['add', withUntracked ? '--all' : '--update', '--ignore-errors', ...(isSparse ? ['--sparse'] : [])];
  const failure = await repository.run(add).then(
    () => undefined,
    (error) => (error instanceof GitError ? error : Promise.reject(error)),
  );
  const unstaged = await unstagedIn(repository);
  if (failure) {
    // A nested repository with no commit fails too, and is the one failure that is passed over.
    const left = withUntracked ? await untrackedIn(repository) : [];
    if (left.length === 0 || !left.every(isRepository) || !unstaged.every(({ isSubmodule }) => isSubmodule)) {
      const remedy = 'Ignore or remove what it names, or review with --staged.';
      throw new Refusal('invalid', `git cannot read the working tree. ${remedy}\n${messageOf(failure)}`);
    }
  }
  const edited = unstaged.flatMap(({ path, isSubmodule }) => (isSubmodule && !nested.includes(`${path}/`) ? path : []));
  const remedy = 'To review them, run the command there.';
  return [
    nested.length > 0 && `Left out: the files of the nested repository ${nameSome(nested)}. ${remedy}`,
    edited.length > 0 && `Left out: uncommitted edits inside the submodule ${nameSome(edited)}. ${remedy}`,
  ].filter((note) => typeof note === 'string');
}
