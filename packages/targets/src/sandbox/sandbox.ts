import { spawn } from 'node:child_process';
import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type CheckResult, type Duration, milliseconds, type SandboxSettings } from '@tribunal/core';
import which from 'which';
import { inScratchFolder } from '../workspace.ts';
import { checkEnvironment, confined, type Job, type Private } from './confinement.ts';
import { killGroup, measureTree } from './process-tree.ts';

export type JobResult = Pick<CheckResult, 'status' | 'output'>;

/** The end of the output is where test runners say what failed. */
const keptBytes = 6_000;
const watchEveryMs = 100;

/** Asks of the folder above a job's, which the job cannot remove. */
function freeBytes({ folder }: Job): number {
  const { bavail, bsize } = statfsSync(dirname(folder));
  return bavail * bsize;
}

/** Returns a function that names a limit which the job has passed since this call, if there is one. */
function limitsOn(job: Job, timeout: Duration, settings: SandboxSettings) {
  const deadline = Date.now() + milliseconds(timeout);
  // Free space also shows what a walk of the folder would miss, such as a deleted file that is still open.
  let mostFree = freeBytes(job);
  const diskBytes = Math.min(settings.diskBytes, Math.floor(mostFree * 0.9));
  return (pid: number): string | null => {
    const { processes, bytes } = measureTree(pid);
    if (Date.now() > deadline) return `it timed out after ${timeout}`;
    if (processes > settings.processes) return `it started more than ${settings.processes} processes`;
    if (bytes > settings.memoryBytes) return `it used more than ${settings.memoryBytes} bytes of memory`;
    const free = freeBytes(job);
    // Space that others give back meanwhile must not raise this job's limit.
    mostFree = Math.max(mostFree, free);
    return mostFree - free > diskBytes ? `the disk filled by more than ${diskBytes} bytes` : null;
  };
}

/** Runs a project's own commands, which are as untrusted as its code. */
export class Sandbox {
  constructor(
    private readonly settings: SandboxSettings,
    private readonly hidden: Private = [],
  ) {}

  /** Why nothing can be run here, if that is so. */
  async obstacle(): Promise<string | null> {
    if (this.settings.kind === 'none') return null;
    const { status, output } = await inScratchFolder((folder) =>
      this.run({ command: ['true'], folder, network: false }, '2m'),
    );
    if (status === 'passed') return null;
    return `no sandbox is available (${output.trim()}). Install bubblewrap, name a sandbox.wrapper, or set sandbox: none.`;
  }

  async run(job: Job, timeout: Duration, signal?: AbortSignal): Promise<JobResult> {
    const { settings } = this;
    const [name = '', ...args] = confined(settings, this.hidden, job);
    const program = name.includes('/') ? name : await which(name, { nothrow: true });
    if (!program) return { status: 'unavailable', output: `${name} is not on the PATH` };
    signal?.throwIfAborted();

    const passedLimit = limitsOn(job, timeout, settings);
    const env = checkEnvironment(settings, job.folder);
    const child = spawn(program, args, { cwd: job.folder, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    let tail = Buffer.alloc(0);
    let printed = 0;
    let stopped: string | undefined;
    const stop = (reason: string) => {
      stopped ??= reason;
      killGroup(child.pid);
    };
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (piece: Buffer) => {
        tail = Buffer.concat([tail, piece]).subarray(-keptBytes);
        printed += piece.length;
        if (printed > settings.outputBytes) stop(`it printed more than ${settings.outputBytes} bytes`);
      });
    }
    const watch = setInterval(() => {
      const reason = signal?.aborted ? 'it was cancelled' : passedLimit(child.pid ?? -1);
      if (reason) stop(reason);
    }, watchEveryMs);

    const exit = await new Promise<number | null | Error>((resolve) => {
      child.on('error', resolve).on('close', resolve);
      child.on('exit', (code) => {
        killGroup(child.pid);
        // Without a sandbox, a process that left the group can hold the pipes open for ever.
        setTimeout(resolve, 1_000, code).unref();
      });
    });
    clearInterval(watch);
    signal?.throwIfAborted();

    if (exit instanceof Error) return { status: 'unavailable', output: exit.message };
    const output = stripVTControlCharacters(`${printed > keptBytes ? '[…]\n' : ''}${tail}`);
    if (stopped) return { status: 'failed', output: `${output}\n[Stopped: ${stopped}.]`.trim() };
    if (exit === 0) return { status: 'passed', output: '' };
    const neverStarted = /^(bwrap|prlimit): [^\n]*\n?$/.test(output);
    return { status: neverStarted ? 'unavailable' : 'failed', output: output || `[Exit code ${exit}.]` };
  }
}
