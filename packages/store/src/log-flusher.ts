import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Brings SQLite's log to the disk. SQLite would do that inside each commit, and hold up the event loop. Here the commits
 * that come during one flush share the next.
 */
export class LogFlusher {
  #running: Promise<void> | undefined;
  #next: Promise<void> | undefined;
  #turns = Promise.resolve();

  /** `sync` resolves once all that was written before its call is on the disk. */
  constructor(private readonly sync: () => Promise<void>) {}

  /** Resolves once all that is committed so far is on the disk. */
  flush(): Promise<void> {
    const start = () => {
      this.#next = undefined;
      this.#running = this.sync().finally(() => {
        this.#running = undefined;
      });
      return this.#running;
    };
    this.#next ??= Promise.resolve(this.#running).then(start, start);
    return this.#next.finally(this.#ownTurn);
  }

  /** Waits for the flushes that are due. Only those who asked for one hear of its failure. */
  async settled(): Promise<void> {
    await (this.#next ?? this.#running)?.then(this.#ownTurn, this.#ownTurn);
  }

  /** If all who have waited went on at once, their work would add up to one long stall. */
  readonly #ownTurn = (): Promise<void> => {
    this.#turns = this.#turns.then(() => nextTurn());
    return this.#turns;
  };
}
