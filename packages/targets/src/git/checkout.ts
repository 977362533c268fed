import { existsSync } from 'node:fs';
import { copyFile, mkdir, stat, utimes } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { cut, descriptionLimit, plural, Refusal } from '@tribunal/core';
import { upstreamOf } from './branches.ts';
import { GitError, Repository } from './repository.ts';
import { addWorkingTree } from './working-tree.ts';

/** Two revisions, and the repository that can supply their objects. */
export interface LocalChange {
  repository: Repository;
  base: string | null;
  head: string;
  /** What the user may not expect the change to hold, or to lack. */
  notes?: string[];
}

function behindUpstream(base: string, upstream: string, commits: number): string {
  const problem = `${base} is behind ${upstream}, so the change includes ${plural(commits, 'commit')} that ${upstream} already has.`;
  return `${problem} To review only your own, pass --base ${upstream}.`;
}

/** A user's repository. Nothing here writes to its files, index, objects or refs. */
export class Checkout {
  private constructor(readonly repository: Repository) {}

  static async find(folder: string, env: NodeJS.ProcessEnv): Promise<Checkout | undefined> {
    try {
      const root = await new Repository(folder, { ...env, LC_ALL: 'C' }).run(['rev-parse', '--show-toplevel']);
      return new Checkout(new Repository(root, env));
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      if (/not a git repository|must be run in a work tree/.test(error.message)) return undefined;
      throw new Refusal('invalid', error.message);
    }
  }

  async range(base: string, head: string): Promise<LocalChange & { base: string }> {
    const { repository } = this;
    const [from, to, upstream] = await Promise.all([
      repository.commit(base, '--base'),
      repository.commit(head, '--head'),
      upstreamOf(repository, base),
    ]);
    const [mergeBase, shared] = await Promise.all([
      repository.mergeBase(from, to, '--base'),
      upstream && repository.attempt(['merge-base', '--end-of-options', upstream, to]),
    ]);
    // A branch that was started from `origin/main` holds other people's commits, as seen from an older `main`.
    const count = ['rev-list', '--count', `${mergeBase}..${shared}`, '--'];
    const theirs = shared && shared !== mergeBase ? Number(await repository.run(count)) : 0;
    const notes = upstream && theirs > 0 ? [behindUpstream(base, upstream, theirs)] : [];
    return { repository, base: mergeBase, head: to, notes };
  }

  /** The index, or the working tree with or without its untracked files, against HEAD. `scratch` receives the new objects. */
  async uncommitted(what: 'staged' | 'tracked' | 'working', scratch: string): Promise<LocalChange> {
    const paths = await this.repository.run(['rev-parse', '--git-path', 'index', '--git-path', 'objects']);
    const [index = '', objects = ''] = paths.split('\n').map((path) => resolve(this.repository.folder, path));
    const env = {
      GIT_INDEX_FILE: join(scratch, 'index'),
      GIT_OBJECT_DIRECTORY: join(scratch, 'objects'),
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
    };
    await mkdir(env.GIT_OBJECT_DIRECTORY);
    if (existsSync(index)) {
      // git trusts a file's size and time only if the index is newer, so the copy must not seem newer than it is.
      const { atime, mtime } = await stat(index);
      await copyFile(index, env.GIT_INDEX_FILE);
      await utimes(env.GIT_INDEX_FILE, atime, Math.floor(mtime.getTime() / 1_000));
    }
    const repository = this.repository.with(env);
    if (await repository.run(['ls-files', '--unmerged'])) {
      throw new Refusal('invalid', 'The index has unmerged files. Resolve the conflicts, then review.');
    }
    const notes = what === 'staged' ? [] : await addWorkingTree(repository, what === 'working');
    const base = await repository.attempt(['rev-parse', '--verify', '--quiet', 'HEAD^{commit}']);
    return { repository, base: base ?? null, head: await repository.run(['write-tree', '--missing-ok']), notes };
  }
}

/** What the author said about a range of commits, and the history that tells an old push from a new one. */
export async function describeRange({ repository, base, head }: LocalChange & { base: string }) {
  const log = await repository.run([
    'log',
    '--no-show-signature',
    '-z',
    '--format=%H%n%B',
    '-n',
    '200',
    `${base}..${head}`,
    '--',
  ]);
  const commits = log
    .split('\0')
    .filter(Boolean)
    .map((entry) => entry.split('\n'));
  return {
    title: cut(commits[0]?.[1] ?? '', 200),
    description: fitDescription(
      commits
        .map(([, ...message]) => message.join('\n').trim())
        .reverse()
        .join('\n\n'),
    ),
    ancestors: commits.slice(1).map(([id = '']) => id),
  };
}

/** A description is context, not the target, so a long one is cut rather than refused. It says that it was. */
export function fitDescription(description: string): string {
  const mark = '\n[The rest of the description is left out.]';
  return description.length <= descriptionLimit ? description : cut(description, descriptionLimit - mark.length) + mark;
}
