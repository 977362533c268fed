// Starting a process from one as large as a test's costs several times what git then does. So one small shell starts them.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, openSync, readFileSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';

export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_PARAMETERS: "'maintenance.auto=false'",
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

/** It ends with this process, which holds the other end of its input. */
function startShell() {
  const folder = mkdtempSync(join(process.env.TEST_ROOT ?? tmpdir(), 'git-'));
  execFileSync('mkfifo', ['start', 'status'], { cwd: folder });
  const loop = 'while read -r _; do (. ./job) <input >output 2>errors; echo $?; done <start >status';
  spawn('sh', ['-c', loop], { cwd: folder, env: gitEnv, stdio: 'ignore', detached: true }).unref();
  return { folder, start: openSync(join(folder, 'start'), 'w'), status: openSync(join(folder, 'status'), 'r') };
}

let shell;
const quoted = (word) => `'${String(word).replaceAll("'", "'\\''")}'`;

/** Returns what git printed, and throws if it fails. */
export function runGit(cwd, args, input = '') {
  shell ??= startShell();
  const file = (name) => join(shell.folder, name);
  writeFileSync(file('job'), `cd ${quoted(cwd)} && exec git ${args.map(quoted).join(' ')}\n`);
  writeFileSync(file('input'), input);
  writeSync(shell.start, '\n');
  const answer = Buffer.alloc(8);
  const status = answer.toString('latin1', 0, readSync(shell.status, answer)).trim();
  if (status !== '0') throw new Error(`git ${args.join(' ')} ended with ${status}: ${readFileSync(file('errors'))}`);
  return readFileSync(file('output'));
}
