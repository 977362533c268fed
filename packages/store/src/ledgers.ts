import type { Ledger, StepPlan } from '@tribunal/core';
import type { Database, Owner } from './schema.ts';

export interface StoredLedger {
  version: number;
  ledger: Ledger;
  /** The step that was opened on this version. */
  plan: StepPlan | null;
}

export class Ledgers {
  constructor(private readonly db: Database) {}

  /** The first write of a version wins, so a step that Temporal runs twice leaves one result. */
  async add({ id, project }: Owner, version: number, ledger: Ledger): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('ledgers')
      .values({ reviewId: id, project, version, body: JSON.stringify(ledger) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  /** The first plan of a version wins too. Returns whether this one did. */
  async setPlan(id: string, version: number, plan: StepPlan): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('ledgers')
      .set({ plan: JSON.stringify(plan) })
      .where((row) => row.and({ reviewId: id, version, plan: null }))
      .executeTakeFirstOrThrow();
    return numUpdatedRows === 1n;
  }

  async newestVersion(id: string): Promise<number | undefined> {
    const query = this.db.selectFrom('ledgers').select('version').where('reviewId', '=', id);
    return (await query.orderBy('version', 'desc').limit(1).executeTakeFirst())?.version;
  }

  /** The given version, or the newest. */
  async find(id: string, version?: number): Promise<StoredLedger | undefined> {
    const row = await this.db
      .selectFrom('ledgers')
      .select(['version', 'body', 'plan'])
      .where('reviewId', '=', id)
      .$if(version !== undefined, (query) => query.where('version', '=', version ?? 0))
      .orderBy('version', 'desc')
      .limit(1)
      .executeTakeFirst();
    return row && { version: row.version, ledger: JSON.parse(row.body), plan: row.plan ? JSON.parse(row.plan) : null };
  }

  /** Keeps the first version, from which a retry starts, and the last, which is the record. */
  async dropDrafts(endedBefore: string): Promise<void> {
    await this.db
      .deleteFrom('ledgers')
      .where('version', '>', 0)
      .where('reviewId', 'in', this.db.selectFrom('reviews').select('id').where('endedAt', '<', endedBefore))
      .where((row) =>
        row.exists(
          row
            .selectFrom('ledgers as later')
            .select('later.version')
            .whereRef('later.reviewId', '=', 'ledgers.reviewId')
            .whereRef('later.version', '>', 'ledgers.version'),
        ),
      )
      .execute();
  }
}
