import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Removed with the rest of the run's files. */
export const scratchFolder = () => mkdtempSync(join(process.env.TEST_ROOT ?? tmpdir(), 'scratch-'));

/** A null content removes the file. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === null) rmSync(file);
    else writeFileSync(file, content);
  }
  return folder;
}

export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

let repositories = 0;

/** A real repository with `files` on main, checked out on a new branch. No two have the same content. */
export function repository(files = {}, initFlags = []) {
  const folder = scratchFolder();
  const run = (args, input) =>
    execFileSync('git', args, { cwd: folder, env: gitEnv, input, maxBuffer: 2 ** 28, stdio: 'pipe' });
  const git = (...args) => run(args).toString().trimEnd();
  const repo = {
    folder,
    git,
    write: (changes) => writeFiles(folder, changes),
    read: (path) => readFileSync(join(folder, path), 'utf8'),
    objects: (head) => run(['cat-file', '--batch'], run(['rev-list', '--objects', '--no-object-names', head])),
    apply: (patch) => run(['apply'], patch),
    commit(changes = {}, message = 'Change things') {
      writeFiles(folder, changes);
      git('add', '--all');
      git('commit', '--quiet', '--allow-empty', '--message', message);
      return git('rev-parse', 'HEAD');
    },
  };
  git('init', '--quiet', '--initial-branch=main', ...initFlags);
  repo.commit({ 'README.md': `Repository ${process.pid}.${++repositories}\n`, ...files }, 'Start');
  git('switch', '--quiet', '--create', 'work');
  return repo;
}
