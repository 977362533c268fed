import { execFileSync } from 'node:child_process';

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Milliseconds. */
export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function repeated(count, work) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await work(index));
  return results;
}

/** Does `work` `count` times, `width` at a time. */
export async function inParallel(count, width, work) {
  let started = 0;
  const lane = async () => {
    while (started < count) await work(started++);
  };
  await Promise.all(Array.from({ length: width }, lane));
}

/** A service's own memory and that of the Node processes that it has started, such as its pool. */
export function residentMegabytes(pid) {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,rss=,args='], { encoding: 'utf8' }).split('\n');
  const own = lines
    .map((line) => line.trim().split(/\s+/))
    .filter(
      ([id, parent, , program]) => Number(id) === pid || (Number(parent) === pid && program === process.execPath),
    );
  return own.reduce((sum, [, , kilobytes]) => sum + Number(kilobytes), 0) / 1024;
}

/** The most memory that a process holds while `work` runs. */
export async function peakMegabytes(pid, work) {
  let peak = residentMegabytes(pid);
  const sampler = setInterval(() => {
    peak = Math.max(peak, residentMegabytes(pid));
  }, 250);
  await work().finally(() => clearInterval(sampler));
  return Math.max(peak, residentMegabytes(pid));
}

export function expectGate(gate, review) {
  if (review.gate !== gate) throw new Error(`Expected gate ${gate}, and got ${review.gate}: ${review.reason}`);
  return review;
}
