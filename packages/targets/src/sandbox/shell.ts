import { type CommandResult, type Limits, milliseconds } from '@tribunal/core';
import { inSlot } from '../waiting.ts';
import type { Copy } from './copy.ts';
import type { CopyRequest, Workspaces } from './workspaces.ts';

export const shellCommand = (line: string): string[] => ['sh', '-c', line];

/** One seat's shell for one question. Its copy is made at the first command, and keeps what each command leaves. */
export class Shell {
  #copy: Copy | undefined;
  #runs = 0;

  constructor(
    private readonly workspaces: Workspaces,
    private readonly request: CopyRequest,
    readonly limits: Pick<Limits, 'runs' | 'runTimeout'>,
  ) {}

  get setupFailure(): string | null {
    return this.#copy?.setupFailure ?? null;
  }

  async run(line: string): Promise<CommandResult> {
    const { workspaces, request, limits } = this;
    if (++this.#runs > limits.runs) return { status: 'unavailable', output: `You have used all ${limits.runs} runs.` };
    const setupMs = this.#copy || !request.setup ? 0 : milliseconds(request.setup.timeout);
    // Others' commands can fill the sandbox. The seat then goes on without, and its question is not lost.
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), 2 * setupMs + milliseconds(limits.runTimeout));
    const waiting = AbortSignal.any([request.signal, patience.signal]);
    try {
      const copy = this.#copy ?? (await this.#open(waiting));
      return await inSlot(workspaces.slots.commands, waiting, () =>
        copy.run(shellCommand(line), limits.runTimeout, request.signal),
      );
    } catch (error) {
      if (request.signal.aborted || !patience.signal.aborted) throw error;
      return { status: 'unavailable', output: 'The sandbox is busy.' };
    } finally {
      clearTimeout(timer);
    }
  }

  /** What of the revision its commands have read. Null if that cannot be told. */
  async reads(): Promise<string[] | null> {
    return this.#copy ? this.#copy.reads(this.request.signal) : [];
  }

  async close(): Promise<void> {
    await this.#copy?.discard();
  }

  async #open(signal: AbortSignal): Promise<Copy> {
    this.#copy = await this.workspaces.open({ ...this.request, signal });
    await this.#copy.watchReads(this.request.signal);
    return this.#copy;
  }
}
