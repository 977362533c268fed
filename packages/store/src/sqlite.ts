// SQLite answers on the calling thread. This driver keeps that thread from being held for longer than one statement.
import { type FileHandle, open, realpath } from 'node:fs/promises';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@tribunal/core';
import { Semaphore, sumBy } from 'es-toolkit';
import { type CompiledQuery, type DatabaseConnection, type Driver, type QueryResult, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { LogFlusher } from './log-flusher.ts';

const lockWaitMs = 10_000;
/** How long statements may follow each other before the event loop gets a turn. */
const sliceMs = 5;
const writes = new Set(['InsertQueryNode', 'UpdateQueryNode', 'DeleteQueryNode']);

/** A statement holds on to the parameters that it last ran with. */
const isLight = (parameters: readonly unknown[]) =>
  sumBy(parameters, (value) => 100 + (typeof value === 'string' || value instanceof Uint8Array ? value.length : 0)) <
  16_000;

/** The one connection, and its own driver. */
class Connection implements Driver, DatabaseConnection {
  // Kysely's own lock wakes every waiter at each release, which is quadratic in their number.
  readonly #lock = new Semaphore(1);
  /** Preparing a statement costs about as much as running it. */
  readonly #prepared = new LRUCache<string, Sqlite.Statement>({ max: 300 });
  #sliceBegan = 0;
  #hasBegun = false;
  #hasWritten = false;
  #log: FileHandle | undefined;
  /** A database in memory has no log. */
  readonly #flusher: LogFlusher | undefined;

  constructor(
    private readonly database: Sqlite.Database,
    private readonly file: string,
  ) {
    if (file !== ':memory:') this.#flusher = new LogFlusher(() => this.#syncLog());
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    await this.#lock.acquire();
    return this;
  }

  /** The caller goes on once what it has written or read is on the disk. The next caller need not wait for that. */
  async releaseConnection(): Promise<void> {
    const durable = this.#hasWritten ? this.#flusher?.flush() : this.#flusher?.settled();
    this.#hasWritten = false;
    this.#lock.release();
    await durable;
  }

  /** Waits for another process's write by a timer, where SQLite would wait by sleeping. */
  async beginTransaction(): Promise<void> {
    const deadline = Date.now() + lockWaitMs;
    for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 2, 8)) {
      try {
        this.database.exec('pragma busy_timeout = 0; begin immediate');
        this.#hasBegun = true;
        return;
      } catch (error) {
        const isBusy = String((error as { code?: string }).code).startsWith('SQLITE_BUSY');
        if (!isBusy || Date.now() > deadline) throw error;
      } finally {
        this.database.exec(`pragma busy_timeout = ${lockWaitMs}`);
      }
      await sleep(pauseMs);
    }
  }

  async commitTransaction(): Promise<void> {
    this.#hasBegun = false;
    this.database.exec('commit');
    this.#hasWritten = true;
  }

  /** After some errors, such as a full disk, SQLite has rolled back already. */
  async rollbackTransaction(): Promise<void> {
    this.#hasBegun = false;
    if (this.database.inTransaction) this.database.exec('rollback');
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (performance.now() - this.#sliceBegan > sliceMs) {
      await nextTurn();
      this.#sliceBegan = performance.now();
    }
    if (this.#hasBegun && !this.database.inTransaction) throw new Error('SQLite has rolled this transaction back.');
    if (this.#hasBegun || !writes.has(query.query.kind)) return this.#run(query);
    await this.beginTransaction();
    try {
      const result = this.#run<Row>(query);
      await this.commitTransaction();
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error('The store streams no query.');
  }

  async destroy(): Promise<void> {
    await this.#flusher?.settled();
    await this.#log?.close();
    this.#prepared.clear();
    this.database.close();
  }

  async #syncLog(): Promise<void> {
    try {
      // SQLite keeps this file while any connection is open, and takes no lock on it.
      this.#log ??= await open(`${await realpath(this.file)}-wal`, 'r+');
      await this.#log.datasync();
    } catch (error) {
      // With the code that SQLite gives the same failure.
      throw Object.assign(new Error(messageOf(error)), { code: 'SQLITE_IOERR_FSYNC' });
    }
  }

  #run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const statement = this.#prepared.get(sql) ?? this.database.prepare(sql);
    // One that fails is left half run, and must not be used again.
    this.#prepared.delete(sql);
    const { reader } = statement;
    this.#hasWritten ||= !reader && !this.#hasBegun;
    const result = reader
      ? { rows: statement.all(parameters) as Row[] }
      : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    if (isLight(parameters)) this.#prepared.set(sql, statement);
    return result;
  }
}

export function sqlite(file: string): SqliteDialect {
  const database = new Sqlite(file);
  // With `normal`, SQLite waits for the disk only at a checkpoint, and the driver does so after each commit. macOS needs
  // `fullfsync`, and others ignore it.
  database.exec(
    `pragma busy_timeout = ${lockWaitMs}; pragma journal_mode = wal; pragma synchronous = normal; pragma fullfsync = on`,
  );
  return Object.assign(new SqliteDialect({ database }), { createDriver: () => new Connection(database, file) });
}
