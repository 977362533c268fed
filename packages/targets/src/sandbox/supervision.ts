// Runs one process tree within its limits.
import { spawn } from 'node:child_process';
import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Duration, milliseconds, type SandboxSettings } from '@tribunal/core';
import { stopwatch } from '../stopwatch.ts';
import { endWithThisProcess } from './orphan-guard.ts';
import { killGroup, treeMeter } from './process-tree.ts';

export interface Launch {
  command: readonly string[];
  folder: string;
  env: Record<string, string>;
  /** Opens `statusFd`, on which bubblewrap reports. */
  withStatus?: boolean;
}

interface Stop {
  reason: string;
  /** Something else on the machine may have caused it. */
  inconclusive?: boolean;
}

export interface ProcessResult {
  /** An error if the process could not be spawned, and null if a signal ended it. */
  exit: number | null | NodeJS.ErrnoException;
  output: string;
  status: string;
  stopped?: Stop | undefined;
}

export const statusFd = 3;
/** A compiler or a stack trace names the cause first, and a test runner last. */
const kept = { head: 2_000, tail: 6_000 };
const watchEveryMs = 100;

/** Measures at the job folder's parent, which the job cannot remove. */
function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(dirname(folder));
  return bavail * bsize;
}

/** Returns a function that names a limit which the job has passed since this call, if there is one. */
function limitsOn(folder: string, timeout: Duration, settings: SandboxSettings) {
  const elapsed = stopwatch();
  // Free space also shows what a walk of the folder would miss, such as a deleted file that is still open.
  let mostFree = freeBytes(folder);
  const diskBytes = Math.min(settings.diskBytes, Math.floor(mostFree * 0.9));
  const measureTree = treeMeter();
  return (pid: number): Stop | null => {
    const { processes, bytes } = measureTree(pid);
    if (elapsed() > milliseconds(timeout)) return { reason: `it timed out after ${timeout}` };
    if (processes > settings.processes) return { reason: `it started more than ${settings.processes} processes` };
    if (bytes > settings.memoryBytes) return { reason: `it used more than ${settings.memoryBytes} bytes of memory` };
    const free = freeBytes(folder);
    // Space that others give back meanwhile must not raise this job's limit.
    mostFree = Math.max(mostFree, free);
    if (mostFree - free <= diskBytes) return null;
    return { reason: `the disk filled by more than ${diskBytes} bytes`, inconclusive: true };
  };
}

export async function supervise(
  { command: [program = '', ...args], folder, env, withStatus }: Launch,
  timeout: Duration,
  settings: SandboxSettings,
  signal?: AbortSignal,
): Promise<ProcessResult> {
  signal?.throwIfAborted();
  const passedLimit = limitsOn(folder, timeout, settings);
  const child = spawn(program, args, {
    cwd: folder,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', withStatus ? 'pipe' : 'ignore'],
  });
  endWithThisProcess(child);
  let [head, tail] = [Buffer.alloc(0), Buffer.alloc(0)];
  let printed = 0;
  let status = '';
  let stopped: Stop | undefined;
  const stop = (cause: Stop) => {
    stopped ??= cause;
    killGroup(child.pid);
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (piece: Buffer) => {
      const room = kept.head - head.length;
      head = Buffer.concat([head, piece.subarray(0, room)]);
      tail = Buffer.concat([tail, piece.subarray(room)]).subarray(-kept.tail);
      printed += piece.length;
      if (printed > settings.outputBytes) stop({ reason: `it printed more than ${settings.outputBytes} bytes` });
    });
  }
  child.stdio[statusFd]?.on('data', (piece: Buffer) => {
    status += piece;
  });
  const watch = setInterval(() => {
    const cause = signal?.aborted ? { reason: 'it was cancelled' } : passedLimit(child.pid ?? -1);
    if (cause) stop(cause);
  }, watchEveryMs);

  const exit = await new Promise<ProcessResult['exit']>((resolve) => {
    child.on('error', resolve).on('close', resolve);
    child.on('exit', (code) => {
      clearInterval(watch);
      killGroup(child.pid);
      // Without a sandbox, a process that left the group can hold the pipes open for ever.
      setTimeout(resolve, 1_000, code).unref();
    });
  });
  clearInterval(watch);
  signal?.throwIfAborted();
  const gap = Buffer.from(printed > kept.head + kept.tail ? '\n[…]\n' : '');
  return { exit, output: stripVTControlCharacters(Buffer.concat([head, gap, tail]).toString()), status, stopped };
}
