import { randomUUID } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { messageOf } from '@tribunal/core';
import type { Location } from './connection.ts';
import type { Database } from './schema.ts';

/** SQLite's codes, and then PostgreSQL's: out of room, read-only, failing to read or write, or locked for too long. */
const outageCodes = /^(SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY)|53\d{3}$|25006$|58030$)/;
/** A small write can still fit where larger ones fail, so such a failure outweighs a probe for this long. */
const rememberedMs = 3_000;
const leastFreeBytes = 1024 * 1024;

/** Whether the store can be written. */
export class Health {
  #probing: Promise<string | null> | undefined;
  #lastFailure = { at: Number.NEGATIVE_INFINITY, cause: '' };

  constructor(
    private readonly db: Database,
    private readonly location: Location,
  ) {}

  /** Why the store cannot be written now; null if it can. */
  async outage(): Promise<string | null> {
    if (performance.now() - this.#lastFailure.at < rememberedMs) return this.#lastFailure.cause;
    this.#probing ??= this.#probe().finally(() => {
      this.#probing = undefined;
    });
    return this.#probing;
  }

  /** The outage that explains an error; null if the error is the work's own. */
  outageBehind(error: unknown): Promise<string | null> {
    // The pg pool gives no code when all its connections have been busy for too long.
    const isOverloaded = messageOf(error) === 'timeout exceeded when trying to connect';
    if (isOverloaded || outageCodes.test(String((error as { code?: string } | null)?.code))) {
      this.#lastFailure = { at: performance.now(), cause: messageOf(error) };
    }
    return this.outage();
  }

  async #probe(): Promise<string | null> {
    // SQLite writes its log over and over, so a small write needs no free space.
    const disk = 'file' in this.location ? await statfs(this.location.file).catch(() => null) : null;
    if (disk && disk.blocks > 0 && disk.bavail * disk.bsize < leastFreeBytes) return 'its disk is full';
    const write = this.db.updateTable('installation').set({ probe: randomUUID() });
    return write.execute().then(() => null, messageOf);
  }
}
