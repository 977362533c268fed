import { sumBy } from 'es-toolkit';
import { makeScratchFolder, removeFolder } from './scratch-folders.ts';
import { unlessAborted } from './waiting.ts';

interface Filled<Facts> {
  folder: string;
  facts: Facts;
}

interface Entry<Facts> {
  filled: Promise<Filled<Facts>>;
  isFilled: boolean;
  filling: AbortController;
  users: number;
  weight: number;
  expiry?: NodeJS.Timeout;
}

export interface FolderRequest<Facts> {
  key: string;
  /** Fills an empty folder. Its signal fires once nobody waits for it. What it throws is not kept. */
  fill(folder: string, signal: AbortSignal): Promise<Facts>;
  signal: AbortSignal;
}

/** Folders that are costly to fill, each filled once and shared. One that is in use is never removed. */
export class FolderCache<Facts> {
  /** The least recently used comes first. */
  readonly #entries = new Map<string, Entry<Facts>>();
  readonly #removals = new Set<Promise<void>>();

  /** `weigh` says how many folders a large one counts as. */
  constructor(private readonly bounds: { folders(): number; weigh?(facts: Facts): number; idleMs: number }) {}

  /** `use` must leave the folder as it is. */
  async use<Result>(request: FolderRequest<Facts>, use: (filled: Filled<Facts>) => Promise<Result>): Promise<Result> {
    const { key, signal } = request;
    const entry = this.#entries.get(key) ?? this.#start(request);
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    clearTimeout(entry.expiry);
    entry.users++;
    try {
      return await use(await unlessAborted(entry.filled, signal));
    } finally {
      if (--entry.users === 0) this.#release(key, entry);
    }
  }

  /** The next use of this key fills a new folder. */
  forget(key: string): void {
    const entry = this.#entries.get(key);
    this.#entries.delete(key);
    if (entry?.users === 0) this.#remove(entry);
  }

  async clear(): Promise<void> {
    for (const key of [...this.#entries.keys()]) this.forget(key);
    await Promise.all(this.#removals);
  }

  #start({ fill }: FolderRequest<Facts>): Entry<Facts> {
    const filling = new AbortController();
    const filled = makeScratchFolder().then(async (folder) => {
      try {
        const facts = await fill(folder, filling.signal);
        entry.isFilled = true;
        entry.weight = this.bounds.weigh?.(facts) ?? 1;
        return { folder, facts };
      } catch (error) {
        await removeFolder(folder);
        throw error;
      }
    });
    const entry: Entry<Facts> = { filled, isFilled: false, filling, users: 0, weight: 1 };
    return entry;
  }

  #release(key: string, entry: Entry<Facts>): void {
    if (this.#entries.get(key) !== entry) this.#remove(entry);
    else if (!entry.isFilled) this.forget(key);
    else entry.expiry = setTimeout(() => this.forget(key), this.bounds.idleMs).unref();
    for (const [oldest, { users }] of this.#entries) {
      if (sumBy([...this.#entries.values()], ({ weight }) => weight) <= this.bounds.folders()) break;
      if (users === 0) this.forget(oldest);
    }
  }

  #remove({ filled, filling, expiry }: Entry<Facts>): void {
    clearTimeout(expiry);
    filling.abort();
    const removal = filled.then(({ folder }) => removeFolder(folder)).catch(() => {});
    this.#removals.add(removal);
    void removal.then(() => this.#removals.delete(removal));
  }
}
