import { CamelCasePlugin, type Dialect, Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import type { Database, Engine, Tables } from './schema.ts';

export type Location = { url: string } | { file: string };

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  // Ids and sums fit a double, and would otherwise arrive as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000, keepAlive: true });
  // A restarting server drops connections. Queries report that; an unheard error event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

function sqlite(file: string): Dialect {
  const database = new Sqlite(file);
  // A commit is on the disk before it is acknowledged. macOS needs `fullfsync` for that, and others ignore it.
  database.exec(
    'pragma busy_timeout = 10000; pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on',
  );
  return new SqliteDialect({ database });
}

export async function connect(location: Location): Promise<{ db: Database; engine: Engine }> {
  const dialect = 'url' in location ? await postgres(location.url) : sqlite(location.file);
  const db = new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })] });
  return { db, engine: 'url' in location ? 'postgres' : 'sqlite' };
}
