import type { CreateTableBuilder, Kysely } from 'kysely';

/** Models' failures and health, the chairs that fallbacks hold, and when a review is next retried by itself. */
export async function outages(db: Kysely<unknown>): Promise<void> {
  const table = (name: string, ...columns: string[]) =>
    columns.reduce<CreateTableBuilder<string, string>>(
      (built, column) => built.addColumn(column, 'text', (added) => added.notNull()),
      db.schema.createTable(name),
    );
  const statements = [
    table('failedQuestions', 'reviewId', 'project', 'seat', 'part', 'model', 'body')
      .addColumn('version', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('failedQuestions_key', ['reviewId', 'version', 'seat', 'part', 'model']),

    table('chairs', 'reviewId', 'project', 'model', 'chair')
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('answered', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('chairs_key', ['reviewId', 'model']),

    table('modelHealth', 'key', 'body').addPrimaryKeyConstraint('modelHealth_key', ['key']),

    db.schema.alterTable('reviews').addColumn('retryAt', 'text'),
    db.schema.createIndex('reviews_retryAt').on('reviews').column('retryAt'),
  ];
  for (const statement of statements) await statement.execute();
}
