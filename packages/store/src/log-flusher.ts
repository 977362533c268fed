/**
 * Brings SQLite's log to the disk. SQLite would do that inside each commit, and hold up the event loop. Here the commits
 * that come during one flush share the next.
 */
export class LogFlusher {
  #running: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;

  /** `sync` resolves once all that was written before its call is on the disk. */
  constructor(private readonly sync: () => Promise<void>) {}

  /** Resolves once all that is committed so far is on the disk. */
  flush(): Promise<void> {
    const start = () => {
      this.#next = undefined;
      this.#running = this.sync();
      return this.#running;
    };
    this.#next ??= this.#running.then(start, start);
    return this.#next;
  }

  /** Waits for the flushes that are due. Only those who asked for one hear of its failure. */
  settled(): Promise<void> {
    return (this.#next ?? this.#running).catch(() => {});
  }
}
