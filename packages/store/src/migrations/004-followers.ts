import type { Kysely } from 'kysely';

/** The reviews that cannot start until another has stopped working. */
export async function followers(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('followers')
    .addColumn('reviewId', 'text', (column) => column.notNull())
    .addColumn('followerId', 'text', (column) => column.notNull())
    .addColumn('project', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('followers_key', ['reviewId', 'followerId'])
    .execute();
}
