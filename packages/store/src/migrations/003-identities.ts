import type { Kysely } from 'kysely';

/** The identity behind each audit entry. Decisions and submissions hold theirs in their JSON. */
export async function identities(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('audit').addColumn('byIdentity', 'text').execute();
}
