import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { Semaphore } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { inSlot } from '../waiting.ts';
import { languageOf } from './languages.ts';
import type { Outline } from './outline.ts';

export interface ParseRequest {
  grammar: string;
  body: Uint8Array;
  deadlineMs: number;
}

export interface ParserSettings {
  /** The built parser-process.ts. */
  program: string;
  /** Is told why a file could not be parsed. */
  warn(message: string): void;
  deadlineMs?: number;
}

// V8's optimising compiler takes hundreds of megabytes for these grammars, and can abort. The pages are 512 MB.
const execArgv = ['--liftoff-only', '--wasm-max-mem-pages=8192', '--max-old-space-size=256'];
const idleMs = 5 * 60_000;

/** Parses one file at a time in a child process, which is started when it is needed and killed when it is late. */
export class Parser {
  readonly #turn = new Semaphore(1);
  readonly #outlines = new LRUCache<string, { outline: Outline | null }>({ max: 2_000, maxSize: 8_000_000 });
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(private readonly settings: ParserSettings) {}

  /** Null if the file's language is not known, or it could not be parsed. It throws only when the signal fires. */
  async outline(file: { path: string; id: string; body: Buffer }, signal: AbortSignal): Promise<Outline | null> {
    const grammar = languageOf(file.path)?.grammar;
    if (!grammar) return null;
    const { deadlineMs = 5_000, warn } = this.settings;
    const key = `${grammar} ${file.id}`;
    const parse = async () => {
      const reply = await this.#ask({ grammar, body: file.body, deadlineMs }, signal).catch((error) => {
        this.close();
        signal.throwIfAborted();
        warn(`A ${grammar} file of ${file.body.length} bytes was not parsed: ${error.message}`);
        return 'null';
      });
      const parsed = { outline: JSON.parse(reply) as Outline | null };
      this.#outlines.set(key, parsed, { size: reply.length, ttl: parsed.outline ? 0 : idleMs });
      return parsed;
    };
    const parsed =
      this.#outlines.get(key) ?? inSlot(this.#turn, signal, async () => this.#outlines.get(key) ?? parse());
    return (await parsed).outline;
  }

  /** Ends the process. The next file starts another. */
  close(): void {
    clearTimeout(this.#idle);
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  async #ask(request: ParseRequest, signal: AbortSignal): Promise<string> {
    clearTimeout(this.#idle);
    const child = this.#child?.connected ? this.#child : this.#start();
    const over = new AbortController();
    const fail = (why: string) => over.abort(new Error(why));
    const [died, cancelled] = [() => fail('the parser ended'), () => fail('it was cancelled')];
    const timer = setTimeout(fail, request.deadlineMs, `it took more than ${request.deadlineMs} ms`);
    child.on('exit', died);
    signal.addEventListener('abort', cancelled);
    try {
      child.send(request);
      const [reply] = await once(child, 'message', { signal: over.signal });
      this.#idle = setTimeout(() => this.close(), idleMs).unref();
      return reply;
    } catch (error) {
      throw over.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
      child.off('exit', died);
      signal.removeEventListener('abort', cancelled);
    }
  }

  #start(): ChildProcess {
    // It reads what strangers wrote, so it gets none of the service's variables.
    const child = fork(this.settings.program, { execArgv, env: {}, stdio: 'ignore', serialization: 'advanced' });
    this.#child = child.on('error', () => {});
    child.unref();
    child.channel?.unref();
    return child;
  }
}
