import { type ChildProcess, fork } from 'node:child_process';
import { on } from 'node:events';
import { stopwatch } from '../stopwatch.ts';

export interface ParseRequest {
  grammar: string;
  body: Uint8Array;
  /** In processor time, which the process measures itself. */
  deadlineMs: number;
}

// The pages are 512 MB.
const execArgv = ['--wasm-max-mem-pages=8192', '--max-old-space-size=256'];
export const idleMs = 5 * 60_000;
/** A process that is stuck cannot keep its own deadline, so it is killed after this many of them by the clock. */
const patience = 2;

/** A process of parser-process.ts, which is started when it is needed and killed when it is late or idle. */
export class ParserChild {
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(private readonly program: string) {}

  /** Sends all the requests at once, so that it never waits for the next. Yields their replies in order, until one fails. */
  async *ask(requests: readonly ParseRequest[], signal: AbortSignal): AsyncGenerator<string> {
    clearTimeout(this.#idle);
    const child = this.#child?.connected ? this.#child : this.#start();
    const over = new AbortController();
    const fail = (why: string) => over.abort(new Error(why));
    const [died, cancelled] = [() => fail('the parser ended'), () => fail('it was cancelled')];
    child.on('exit', died);
    signal.addEventListener('abort', cancelled);
    const replies = on(child, 'message', { signal: over.signal });
    try {
      // A write fails only if the process has ended, which its exit tells.
      for (const request of requests) child.send(request, () => {});
      for (const { deadlineMs } of requests) {
        const [elapsed, late] = [stopwatch(), `it took more than ${deadlineMs} ms`];
        const watch = setInterval(() => elapsed() > patience * deadlineMs && fail(late), 100);
        const [reply] = (await replies.next().finally(() => clearInterval(watch))).value;
        if (reply === 'null') throw new Error(late);
        yield reply;
      }
      this.#idle = setTimeout(() => this.close(), idleMs).unref();
    } catch (error) {
      this.close();
      throw over.signal.reason ?? error;
    } finally {
      await replies.return?.();
      child.off('exit', died);
      signal.removeEventListener('abort', cancelled);
    }
  }

  /** Ends the process. The next request starts another. */
  close(): void {
    clearTimeout(this.#idle);
    // For a child that could not be spawned, Node would signal this process's own group.
    if (this.#child?.pid !== undefined) this.#child.kill('SIGKILL');
    this.#child = undefined;
  }

  #start(): ChildProcess {
    // It reads what strangers wrote, so it gets none of the service's variables.
    const child = fork(this.program, { execArgv, env: {}, stdio: 'ignore', serialization: 'advanced' });
    this.#child = child.on('error', () => {});
    child.unref();
    child.channel?.unref();
    return child;
  }
}
