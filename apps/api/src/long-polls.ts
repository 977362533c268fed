import { setImmediate as nextTurn } from 'node:timers/promises';
import { FairSlots } from '@tribunal/pool';
import { type WatchOptions, watch } from '@tribunal/reviews';
import type { Store, StoredReview } from '@tribunal/store';

const readsAtOnce = 4;

interface Question<Reading> {
  /** Polls of one review that have the same name get the same reading. */
  name: string;
  read(): Promise<Reading>;
}

/** Thousands of polls can wake at once. They share their readings, and those do not all go before another project's. */
export class LongPolls {
  readonly #turns = new FairSlots(Number.POSITIVE_INFINITY, readsAtOnce);
  /** Only a reading that has not begun is shared, so none is older than the wish for it. */
  readonly #upcoming = new Map<string, Promise<unknown>>();
  readonly #waiting = new Set<() => void>();

  /** `closing` ends every wait. */
  constructor(
    private readonly store: Store,
    private readonly closing: AbortSignal,
  ) {
    closing.addEventListener('abort', () => {
      for (const end of this.#waiting) end();
    });
  }

  async read<Reading>({ id, project }: StoredReview, { name, read }: Question<Reading>): Promise<Reading> {
    const key = `${id} ${name}`;
    const shared = this.#upcoming.get(key) as Promise<Reading> | undefined;
    // A few go on at each turn of the event loop, since answering them all at once would hold it up.
    if (shared) return shared.finally(() => this.#turns.use(project, undefined, nextTurn));
    const reading = this.#turns.use(project, undefined, async () => {
      await nextTurn();
      this.#upcoming.delete(key);
      return read();
    });
    this.#upcoming.set(key, reading);
    return reading;
  }

  async until<Reading>(
    review: StoredReview,
    question: Question<Reading> & { enough(reading: Reading): boolean },
    { closed, ...timing }: Omit<WatchOptions, 'signals'> & { closed: AbortSignal },
  ): Promise<Reading> {
    // A signal of its own, since adding a listener to one takes time by the number that it has.
    const ending = new AbortController();
    const end = () => ending.abort(null);
    if (this.closing.aborted) end();
    this.#waiting.add(end);
    const shared = { read: () => this.read(review, question), enough: question.enough };
    try {
      return await watch(this.store, review.id, shared, { ...timing, signals: [closed, ending.signal] });
    } finally {
      this.#waiting.delete(end);
    }
  }
}
