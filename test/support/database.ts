import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** Set by scripts/with-postgres.sh. The run says so at its start when it is not. */
export const hasPostgres = Boolean(process.env.TEST_DATABASE_URL);

/** The URL of a new, empty database on the run's PostgreSQL server. */
export async function newDatabase() {
  const url = new URL(process.env.TEST_DATABASE_URL);
  const client = new pg.Client({ connectionString: url.href });
  await client.connect();
  url.pathname = `/test_${randomBytes(6).toString('hex')}`;
  await client.query(`create database ${url.pathname.slice(1)}`);
  await client.end();
  return url.href;
}
