import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { transformSync } from 'esbuild';

const source = readFileSync(new URL('../../packages/targets/src/sandbox/orphan-guard.ts', import.meta.url), 'utf8');
const guard = transformSync(source, { loader: 'ts' }).code;

/** Runs a program that has `start`, which gives a guarded child. That child ends by itself only after a minute. */
function run(body) {
  const program = `${guard}
    import { openSync } from 'node:fs';
    const start = () => spawn('sleep', ['60'], { detached: true, stdio: 'inherit' });
    ${body}`;
  const limited = ['-c', 'ulimit -n 100; exec "$@"', 'sh', process.execPath, '--input-type=module', '-e', program];
  // It returns once every child has ended, since they share its pipes.
  return spawnSync('/bin/sh', limited, { encoding: 'utf8', timeout: 30_000 });
}

test('every group that is still running ends with a process that is killed', () => {
  const { signal, error } = run(`const children = [start(), start(), start()];
    children.forEach(endWithThisProcess);
    children[1].on('exit', () => process.kill(process.pid, 'SIGKILL')).kill();`);
  expect([signal, error]).toEqual(['SIGKILL', undefined]);
});

test('a process that can open no more files goes on without a guard', () => {
  const { status } = run(`const child = start();
    try { for (;;) openSync('/dev/null'); } catch {}
    try { endWithThisProcess(child); } finally { child.kill(); }`);
  expect(status).toBe(0);
});
