import { Refusal } from '@tribunal/core';
import type { Tinypool } from 'tinypool';
import { FairSlots } from './fair-slots.ts';

const idleMs = 30_000;

/**
 * Runs tasks in child processes, which start when first needed and end when idle. Unlike a thread, a process can be
 * ended in the middle of a database's native code, and can run out of memory without taking the service with it.
 */
export class ProcessPool<Task, Outcome> {
  readonly #slots: FairSlots;
  /**
   * Each keeps at most one process, since a shared one starts another for every task that comes while the first is
   * starting. The one that was used last is used next, so that the others can end and its caches serve.
   */
  readonly #free: Promise<Tinypool>[] = [];
  readonly #all: Promise<Tinypool>[] = [];
  #isClosed = false;

  /** The default export of `file` takes a task, and returns its outcome without ever throwing. */
  constructor(
    private readonly file: string,
    processes: number,
  ) {
    this.#slots = new FairSlots(processes);
  }

  /** The signal ends the task together with its process. */
  run(owner: string, task: Task, signal?: AbortSignal): Promise<Outcome> {
    return this.#slots.use(owner, signal, async () => {
      // A process may be ended from outside, so only a second death is put down to the task.
      for (let deaths = 0; deaths < 2 && !this.#isClosed; deaths++) {
        const starting = this.#free.pop() ?? this.#start();
        if (!this.#all.includes(starting)) this.#all.push(starting);
        try {
          return await (await starting).run(task, signal ? { signal } : {});
        } catch (error) {
          signal?.throwIfAborted();
          if (!/exited unexpectedly|Terminating|cancelled|EPIPE|Channel closed/.test(String(error))) throw error;
        } finally {
          this.#free.push(starting);
        }
      }
      if (this.#isClosed) throw new Refusal('unavailable', 'The service is stopping. Try again shortly.');
      const remedy = 'Split the change, or give the service more memory with --max-old-space-size in NODE_OPTIONS.';
      throw new Refusal('too-large', `This work ended its process twice, most likely for lack of memory. ${remedy}`);
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#all.map(async (starting) => (await starting).destroy()));
  }

  async #start(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const pool = new Tinypool({
      filename: this.file,
      runtime: 'child_process',
      serialization: 'advanced',
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: idleMs,
      env: { ...process.env } as Record<string, string>,
      execArgv: process.execArgv.filter((flag) => flag.startsWith('--max-')),
    });
    // A process has died with no task. If it was starting, a task waits for it, and must be tried again.
    return pool.on('error', () => pool.cancelPendingTasks());
  }
}
