import { messageOf } from '@tribunal/core';
import { Semaphore, sumBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { inSlot } from '../waiting.ts';
import { languageOf } from './languages.ts';
import type { Outline } from './outline.ts';
import { idleMs, type ParseRequest, ParserChild } from './parser-child.ts';

export interface ParserSettings {
  /** The built parser-process.ts. */
  program: string;
  /** Is told why a file could not be parsed. */
  warn(message: string): void;
  deadlineMs?: number;
}

interface Task {
  key: string;
  request: ParseRequest;
  /** Undefined until it is known. */
  outline: Outline | null | undefined;
}

const processes = 2;
/** What a process is given in one turn. */
const turnBytes = 32_000;

/** Takes a turn's worth off the front of some tasks. */
function takeTurn(tasks: Task[]): Task[] {
  let bytes = 0;
  const last = tasks.findIndex(({ request }) => {
    bytes += request.body.length;
    return bytes >= turnBytes;
  });
  return tasks.splice(0, last < 0 ? tasks.length : last + 1);
}

/** Parses files in child processes, which the questions take turns at. */
export class Parser {
  readonly #turns = new Semaphore(processes);
  /** Starting a second process would take longer than this work does, so it goes one at a time. */
  readonly #smallWork = new Semaphore(1);
  readonly #outlines = new LRUCache<string, { outline: Outline | null }>({ max: 2_000, maxSize: 8_000_000 });
  readonly #children: ParserChild[];
  readonly #busy = new Set<ParserChild>();

  constructor(private readonly settings: ParserSettings) {
    this.#children = Array.from({ length: processes }, () => new ParserChild(settings.program));
  }

  /** Null for a file whose language is not known, that could not be parsed, or that was still to come when the signal fired. */
  async outlines(
    files: readonly { path: string; id: string; body: Buffer }[],
    signal: AbortSignal,
  ): Promise<(Outline | null)[]> {
    const { deadlineMs = 5_000 } = this.settings;
    const tasks = files.map(({ path, id, body }): Task => {
      const grammar = languageOf(path)?.grammar ?? '';
      const key = `${grammar} ${id}`;
      return {
        key,
        request: { grammar, body, deadlineMs },
        outline: grammar ? this.#outlines.get(key)?.outline : null,
      };
    });
    const waiting = tasks.filter(({ outline }) => outline === undefined);
    const work = async () => {
      while (waiting.length > 0 && !signal.aborted) {
        const turn = takeTurn(waiting);
        waiting.push(...(await inSlot(this.#turns, signal, () => this.#parse(turn, signal)).catch(() => [])));
      }
    };
    const bytes = sumBy(waiting, ({ request }) => request.body.length);
    if (bytes > turnBytes) await Promise.all(this.#children.map(work));
    else if (waiting.length > 0) await inSlot(this.#smallWork, signal, work).catch(() => {});
    return tasks.map(({ outline }) => outline ?? null);
  }

  close(): void {
    for (const child of this.#children) child.close();
  }

  /** Fills in the outlines. If a file fails, returns those after it. */
  async #parse(turn: readonly Task[], signal: AbortSignal): Promise<Task[]> {
    // The slot means that one is free.
    const child = this.#children.find((one) => !this.#busy.has(one)) as ParserChild;
    // Another question may have had the same files parsed while this one waited.
    for (const task of turn) task.outline = this.#outlines.get(task.key)?.outline;
    const left = turn.filter(({ outline }) => outline === undefined);
    if (left.length === 0) return [];
    const settle = (task: Task | undefined, reply: string) => {
      if (!task) return;
      const outline: Outline | null = JSON.parse(reply);
      task.outline = outline;
      this.#outlines.set(task.key, { outline }, { size: reply.length, ttl: outline ? 0 : idleMs });
    };
    this.#busy.add(child);
    try {
      const requests = left.map(({ request }) => request);
      for await (const reply of child.ask(requests, signal)) settle(left.shift(), reply);
    } catch (error) {
      signal.throwIfAborted();
      const { grammar, body } = left[0]?.request ?? {};
      this.settings.warn(`A ${grammar} file of ${body?.length} bytes was not parsed: ${messageOf(error)}`);
      settle(left.shift(), 'null');
    } finally {
      this.#busy.delete(child);
    }
    return left;
  }
}
