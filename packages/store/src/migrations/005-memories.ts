import type { Kysely } from 'kysely';
import type { Engine } from '../schema.ts';

/** Why findings were dismissed. Earlier dismissals are not entered, since nobody wrote their reasons for seats to read. */
export async function memories(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const postgres = engine === 'postgres';
  await db.schema
    .createTable('memories')
    .addColumn('seq', postgres ? 'bigserial' : 'integer', (column) =>
      postgres ? column.primaryKey() : column.primaryKey().autoIncrement(),
    )
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('project', 'text', (column) => column.notNull())
    .addColumn('path', 'text', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('memories_project_path').on('memories').columns(['project', 'path']).execute();
  await db.schema.createIndex('memories_project_seq').on('memories').columns(['project', 'seq']).execute();
}
