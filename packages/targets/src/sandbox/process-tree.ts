import { readdirSync, readFileSync } from 'node:fs';
import { groupBy, partition, sumBy } from 'es-toolkit';

const pageBytes = 4_096;

function readProcess(pid: number) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    // The name before the fields may hold anything, parentheses too.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [{ pid, parent: Number(fields[1]), bytes: Number(fields[21]) * pageBytes }];
  } catch {
    // It ended while the list was being read.
    return [];
  }
}

const listPids = () => readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? Number(name) : []));

/**
 * Returns a function that counts the descendants, and their memory, of a process that starts after this call. The
 * kernel's own limits are per process, and spare root.
 */
export function treeMeter(): (root: number) => { processes: number; bytes: number } {
  if (process.platform !== 'linux') return () => ({ processes: 0, bytes: 0 });
  // A process that is outside the tree can never enter it, so it is not read again.
  let outside = new Set(listPids());
  return (root) => {
    const [known, unknown] = partition(listPids(), (pid) => outside.has(pid));
    const found = unknown.flatMap(readProcess);
    const strangers = found.filter(({ pid, parent }) => pid !== root && outside.has(parent));
    outside = new Set([...known, ...strangers.map(({ pid }) => pid)]);
    const children = groupBy(found, ({ parent }) => parent);
    const tree = [...(children[root] ?? [])];
    for (const { pid } of tree) tree.push(...(children[pid] ?? []));
    return { processes: tree.length, bytes: sumBy(tree, ({ bytes }) => bytes) };
  };
}

/** Ends a detached child with everything in its process group. */
export function killGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of it is left.
  }
}
