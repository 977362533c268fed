import type { Kysely } from 'kysely';

/** A place to write to, in order to learn whether that is possible. */
export async function probe(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('installation').addColumn('probe', 'text').execute();
}
