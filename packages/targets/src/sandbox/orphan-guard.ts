import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Each line lists the groups that are running. When its input ends, it kills those of the last. */
const script = 'while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done';

const groups = new Set<number>();
let guard: Socket | undefined;

/** Undefined if no file can be opened just now. The next change tries again. */
function startGuard(): Socket | undefined {
  const shell = spawn('/bin/sh', ['-c', script], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.on('error', () => {}).unref();
  return (shell.stdin as Socket | undefined)?.on('error', () => {}).unref();
}

function tellGuard(): void {
  if (!guard?.writable) guard = startGuard();
  guard?.write(`${[...groups].join(' ')}\n`);
}

/**
 * Has a detached child's group ended if this process dies first, even by `kill -9`. One shell waits for that on a pipe,
 * which the system closes then. Whoever starts the child ends the rest of its group when it exits.
 */
export function endWithThisProcess(child: Pick<ChildProcess, 'pid'> & NodeJS.EventEmitter): void {
  const { pid } = child;
  if (pid === undefined) return;
  groups.add(pid);
  tellGuard();
  child.once('exit', () => {
    groups.delete(pid);
    tellGuard();
  });
}
