import { setTimeout as sleep } from 'node:timers/promises';
import { unmetered } from '@tribunal/pool';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import type { Database, Engine } from './schema.ts';

/** How soon another process's change is noticed. */
const lookEveryMs = 200;
/** With very many reviews watched on a busy database, looking takes at most a twentieth of the time. */
const restFactor = 20;

/** Its answer differs whenever another connection has committed anything. */
const versionQueries = {
  sqlite: sql`pragma data_version`,
  postgres: sql`select txid_current_snapshot()::text as snapshot`,
};

interface Watched {
  listeners: Set<() => void>;
  /** How many events the review had at the last look. Ids would not do: they may be committed out of order. */
  events?: number;
}

/** Tells listeners when a review may have gained an event. However many there are, an idle store is asked one thing. */
export class Changes {
  readonly #watched = new Map<string, Watched>();
  #isLooking = false;

  constructor(
    private readonly db: Database,
    private readonly engine: Engine,
  ) {}

  /** Listen before reading the review, so that no change falls between the two. Returns what ends the listening. */
  listen(reviewId: string, listener: () => void): () => void {
    const watched = this.#watched.get(reviewId) ?? { listeners: new Set() };
    this.#watched.set(reviewId, watched);
    watched.listeners.add(listener);
    if (!this.#isLooking) void unmetered(() => this.#keepLooking());
    return () => {
      watched.listeners.delete(listener);
      if (watched.listeners.size === 0) this.#watched.delete(reviewId);
    };
  }

  /** For a change that this process knows of. */
  announce(reviewId: string): void {
    for (const listener of this.#watched.get(reviewId)?.listeners ?? []) listener();
  }

  async #keepLooking(): Promise<void> {
    this.#isLooking = true;
    let [seen, tookMs] = ['', 0];
    while (await sleep(Math.max(lookEveryMs, Math.min(tookMs * restFactor, 2_000)), true, { ref: false })) {
      if (this.#watched.size === 0) break;
      const began = performance.now();
      try {
        const version = JSON.stringify((await versionQueries[this.engine].execute(this.db)).rows);
        if (version !== seen) await this.#compareEvents();
        seen = version;
      } catch {
        // The store is away. What has changed meanwhile shows once it is back.
      }
      tookMs = performance.now() - began;
    }
    this.#isLooking = false;
  }

  async #compareEvents(): Promise<void> {
    for (const some of chunk([...this.#watched.keys()], 500)) {
      const rows = await this.db
        .selectFrom('events')
        .select(({ fn }) => ['reviewId', fn.countAll<number>().as('events')])
        .where('reviewId', 'in', some)
        .groupBy('reviewId')
        .execute();
      for (const { reviewId, events } of rows) {
        const watched = this.#watched.get(reviewId);
        if (!watched || watched.events === events) continue;
        watched.events = events;
        this.announce(reviewId);
      }
    }
  }
}
