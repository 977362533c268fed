import type { Decision } from '@tribunal/core';
import type { Database, Owner } from './schema.ts';

/** A wait's number, or the one action of its kind that an ended review can take. */
export type Slot = number | 'retry' | 'override';

export class Decisions {
  constructor(private readonly db: Database) {}

  /** Each slot holds one decision. Returns whether this one won it. */
  async claim({ id, project }: Owner, slot: Slot, decision: Decision): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('decisions')
      .values({ reviewId: id, project, slot: String(slot), at: decision.at, body: JSON.stringify(decision) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async find(reviewId: string, slot: Slot): Promise<Decision | undefined> {
    const query = this.db.selectFrom('decisions').select('body').where('reviewId', '=', reviewId);
    const row = await query.where('slot', '=', String(slot)).executeTakeFirst();
    return row && JSON.parse(row.body);
  }

  async of(reviewId: string): Promise<Decision[]> {
    const query = this.db.selectFrom('decisions').select('body').where('reviewId', '=', reviewId);
    return (await query.orderBy('at').orderBy('slot').execute()).map(({ body }) => JSON.parse(body));
  }
}
