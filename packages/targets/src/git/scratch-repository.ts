import { devNull } from 'node:os';
import { inScratchFolder } from '../scratch-folders.ts';
import { Repository } from './repository.ts';

/** Calls `use` with an empty repository that knows none of the machine's git settings, and removes it afterwards. */
export function inScratchRepository<Result>(use: (repository: Repository) => Promise<Result>): Promise<Result> {
  return inScratchFolder(async (folder) => {
    const unconfigured = { GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: devNull, GIT_ATTR_NOSYSTEM: '1' };
    const repository = new Repository(folder, { PATH: process.env.PATH, ...unconfigured });
    await repository.run(['init', '--quiet', '--template=']);
    return use(repository);
  });
}
