import { chargeFor } from '@tribunal/pool';
import { CamelCasePlugin, type Dialect, Kysely, type KyselyPlugin, PostgresDialect } from 'kysely';
import type { Database, Engine, Tables } from './schema.ts';
import { sqlite } from './sqlite.ts';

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

/** Charges a job for the rows that it reads. One that has proved too heavy can make no further query. */
const metering: KyselyPlugin = {
  transformQuery({ node }) {
    chargeFor(null);
    return node;
  },
  async transformResult({ result }) {
    chargeFor(result.rows);
    return result;
  },
};

export async function connect(location: Location): Promise<{ db: Database; engine: Engine }> {
  const dialect = 'url' in location ? await postgres(location.url) : sqlite(location.file);
  const db = new Kysely<Tables>({
    dialect,
    plugins: [metering, new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  return { db, engine: 'url' in location ? 'postgres' : 'sqlite' };
}
