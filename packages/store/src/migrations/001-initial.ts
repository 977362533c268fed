import { randomBytes } from 'node:crypto';
import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';
import type { Engine } from '../schema.ts';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function initial(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const postgres = engine === 'postgres';
  const table = (name: string, ...texts: string[]) =>
    texts.reduce(
      (builder, column) => builder.addColumn(column, 'text', required),
      db.schema.createTable(name) as CreateTableBuilder<string, string>,
    );
  const numbered = (name: string, serial: string, ...texts: string[]) =>
    table(name, ...texts).addColumn(serial, postgres ? 'bigserial' : 'integer', (column) =>
      postgres ? column.primaryKey() : column.primaryKey().autoIncrement(),
    );
  const counting = (name: string, ...texts: string[]) =>
    table(name, ...texts)
      .addColumn('calls', 'integer', required)
      .addColumn('unpricedCalls', 'integer', required)
      .addColumn('inputTokens', 'bigint', required)
      .addColumn('cachedTokens', 'bigint', required)
      .addColumn('cacheWriteTokens', 'bigint', required)
      .addColumn('outputTokens', 'bigint', required)
      .addColumn('pricedUsd', 'double precision', required);
  const index = (name: string, ...columns: string[]) =>
    db.schema
      .createIndex([name, ...columns].join('_'))
      .on(name)
      .columns(columns);
  const owned = ['reviewId', 'project'];

  const statements = [
    table('installation', 'id'),
    table('projects', 'name').addPrimaryKeyConstraint('projectsKey', ['name']),

    numbered('reviews', 'seq', 'id', 'project', 'key', 'patchDigest', 'protocol', 'models', 'heading', 'state')
      .addColumn('status', 'text', required)
      .addColumn('urgency', 'text', required)
      .addColumn('priority', 'integer', required)
      .addColumn('createdAt', 'text', required)
      .addColumn('fixedKey', 'text')
      .addColumn('subject', 'text')
      .addColumn('retryOf', 'text')
      .addColumn('gate', 'text')
      .addColumn('waitingOn', 'text')
      .addColumn('endedAt', 'text'),
    index('reviews', 'id').unique(),
    index('reviews', 'project', 'key'),
    index('reviews', 'project', 'patchDigest'),
    index('reviews', 'project', 'fixedKey'),
    index('reviews', 'project', 'seq'),
    index('reviews', 'project', 'status', 'seq'),
    index('reviews', 'status', 'seq'),
    index('reviews', 'status', 'urgency'),
    index('reviews', 'gate', 'seq'),
    index('reviews', 'createdAt'),

    table('briefs', ...owned, 'body').addPrimaryKeyConstraint('briefsKey', ['reviewId']),

    table('ledgers', ...owned, 'body')
      .addColumn('version', 'integer', required)
      .addColumn('plan', 'text')
      .addPrimaryKeyConstraint('ledgersKey', ['reviewId', 'version']),

    table('replies', ...owned, 'seat', 'step', 'part', 'body')
      .addColumn('round', 'integer', required)
      .addPrimaryKeyConstraint('repliesKey', ['reviewId', 'step', 'round', 'seat', 'part']),

    counting('usage', ...owned, 'seat', 'model').addPrimaryKeyConstraint('usageKey', ['reviewId', 'seat']),
    counting('dailyUsage', 'day', 'project', 'model').addPrimaryKeyConstraint('dailyUsageKey', [
      'day',
      'project',
      'model',
    ]),

    numbered('events', 'id', ...owned, 'key', 'at', 'type', 'message').addColumn('stage', 'text'),
    index('events', 'reviewId', 'key').unique(),

    table('decisions', ...owned, 'slot', 'at', 'body').addPrimaryKeyConstraint('decisionsKey', ['reviewId', 'slot']),

    numbered('submissions', 'id', ...owned, 'body')
      .addColumn('subject', 'text')
      .addColumn('superseded', 'integer', required),
    index('submissions', 'reviewId'),
    index('submissions', 'project', 'subject', 'id'),

    table('idempotencyKeys', ...owned, 'key', 'request').addPrimaryKeyConstraint('idempotencyKeysKey', [
      'project',
      'key',
    ]),

    table('objects', 'project', 'id', 'type', 'usedAt')
      .addColumn('body', postgres ? 'bytea' : 'blob', required)
      .addPrimaryKeyConstraint('objectsKey', ['project', 'id']),

    numbered('outbox', 'id', ...owned, 'body', 'createdAt'),
    index('outbox', 'reviewId'),

    table('tokens', 'id', 'hash', 'body', 'createdAt')
      .addColumn('revokedAt', 'text')
      .addPrimaryKeyConstraint('tokensKey', ['id']),
    index('tokens', 'hash').unique(),

    table('sessions', 'hash', 'kind', 'holder', 'expiresAt').addPrimaryKeyConstraint('sessionsKey', ['hash']),

    table('fates', 'project', 'fingerprint', 'model', 'day', 'fate').addPrimaryKeyConstraint('fatesKey', [
      'project',
      'fingerprint',
      'model',
    ]),
    index('fates', 'day', 'project', 'model', 'fate'),

    numbered('audit', 'id', 'at', 'by', 'action', 'about', 'detail').addColumn('project', 'text'),
  ];
  for (const statement of statements) await statement.execute();
  await sql`insert into installation (id) values (${randomBytes(4).toString('hex')})`.execute(db);
}
