import type { Kysely } from 'kysely';

/** Tokens' public keys, the inputs that workflows were given, and pauses between the attempts at a message. */
export async function signals(db: Kysely<unknown>): Promise<void> {
  const statements = [
    db.schema.alterTable('tokens').addColumn('publicKey', 'text'),
    db.schema.createIndex('tokens_publicKey').on('tokens').column('publicKey'),

    db.schema
      .createTable('workflowInputs')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('project', 'text', (column) => column.notNull())
      .addColumn('body', 'text', (column) => column.notNull()),

    db.schema.alterTable('outbox').addColumn('failures', 'integer', (column) => column.notNull().defaultTo(0)),
    db.schema.alterTable('outbox').addColumn('retryAt', 'text', (column) => column.notNull().defaultTo('')),
  ];
  for (const statement of statements) await statement.execute();
}
