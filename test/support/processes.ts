import { execFileSync, spawnSync } from 'node:child_process';

/** A zombie that nobody has reaped counts as ended. */
export function isAlive(pid) {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim();
  return state !== '' && !state.startsWith('Z');
}

export const commandLines = () => spawnSync('ps', ['-A', '-ww', '-o', 'args='], { encoding: 'utf8' }).stdout;

/** The ids of a process's children whose command line holds a word. */
export function childrenOf(parent, word) {
  const lines = spawnSync('ps', ['-A', '-ww', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' }).stdout.split('\n');
  const processes = lines.filter((line) => line.includes(word)).map((line) => line.trim().split(/\s+/, 2).map(Number));
  return processes.flatMap(([ppid, pid]) => (ppid === parent && isAlive(pid) ? pid : []));
}

/** Makes every write of a process to a file fail, as on a full disk, or lets it write again. Needs Linux. */
export const setDiskFull = (pid, isFull) =>
  execFileSync('prlimit', ['--pid', String(pid), `--fsize=${isFull ? 0 : 'unlimited'}:`]);
