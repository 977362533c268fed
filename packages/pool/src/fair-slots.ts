/** A bounded number of slots, of which no owner holds more than its share: by default, half. Owners that wait take turns. */
export class FairSlots {
  readonly #held = new Map<string, number>();
  /** The owner whose turn is next comes first. */
  readonly #waiting = new Map<string, Set<() => void>>();
  readonly #share: number;
  #free: number;

  constructor(slots: number, share = Math.max(1, Math.floor(slots / 2))) {
    this.#free = slots;
    this.#share = share;
  }

  /** The signal ends only the wait. */
  async use<Result>(owner: string, signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    await this.#acquire(owner, signal);
    try {
      return await work();
    } finally {
      this.#count(owner, -1);
      this.#admit();
    }
  }

  #acquire(owner: string, signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    const queue = this.#waiting.get(owner) ?? new Set();
    this.#waiting.set(owner, queue);
    return new Promise((resolve, reject) => {
      const leave = () => {
        signal?.removeEventListener('abort', giveUp);
        queue.delete(begin);
        if (queue.size === 0) this.#waiting.delete(owner);
      };
      const begin = () => resolve(leave());
      const giveUp = () => {
        leave();
        reject(signal?.reason);
      };
      signal?.addEventListener('abort', giveUp);
      queue.add(begin);
      this.#admit();
    });
  }

  /** One slot or one waiter is new, so at most one can begin: the first of those whose owners hold the fewest. */
  #admit(): void {
    const held = (owner: string) => this.#held.get(owner) ?? 0;
    const [next] = [...this.#waiting].sort(([a], [b]) => held(a) - held(b));
    if (!next || this.#free === 0 || held(next[0]) >= this.#share) return;
    const [owner, queue] = next;
    this.#waiting.delete(owner);
    this.#waiting.set(owner, queue);
    this.#count(owner, 1);
    const [begin] = queue;
    begin?.();
  }

  #count(owner: string, change: number): void {
    const held = (this.#held.get(owner) ?? 0) + change;
    if (held > 0) this.#held.set(owner, held);
    else this.#held.delete(owner);
    this.#free -= change;
  }
}
