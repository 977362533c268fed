import type { ModelHealth } from '@tribunal/core';
import type { Database } from './schema.ts';

/** The models whose latest calls have failed, for all workers to see. */
export class ModelHealthRecords {
  constructor(private readonly db: Database) {}

  async find(key: string): Promise<ModelHealth | undefined> {
    const row = await this.db.selectFrom('modelHealth').select('body').where('key', '=', key).executeTakeFirst();
    return (row && JSON.parse(row.body)) ?? undefined;
  }

  /** Inside a transaction, reads a model's health and keeps others from changing it. */
  async lock(key: string): Promise<ModelHealth | undefined> {
    const { body } = await this.db
      .insertInto('modelHealth')
      .values({ key, body: 'null' })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ key }))
      .returning('body')
      .executeTakeFirstOrThrow();
    return JSON.parse(body) ?? undefined;
  }

  /** Changes what was read with `lock`. */
  async update(key: string, health: ModelHealth): Promise<void> {
    await this.db
      .updateTable('modelHealth')
      .set({ body: JSON.stringify(health) })
      .where('key', '=', key)
      .execute();
  }

  /** It follows every reply, and most models have no record, so it writes only if there is one. */
  async forget(key: string): Promise<void> {
    if (await this.find(key)) await this.db.deleteFrom('modelHealth').where('key', '=', key).execute();
  }
}
