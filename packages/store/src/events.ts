import type { ReviewEvent } from '@tribunal/core';
import { type Database, now, type Owner } from './schema.ts';

export interface NewEvent extends Pick<ReviewEvent, 'type' | 'message'> {
  /** An event that is added again under the same key is ignored. */
  key: string;
  stage?: string;
}

export class Events {
  constructor(
    private readonly db: Database,
    private readonly added: (reviewId: string) => void,
  ) {}

  /** Returns whether the event is new. */
  async add({ id, project }: Owner, { message, ...event }: NewEvent): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('events')
      .values({ reviewId: id, project, at: now(), ...event, message: JSON.stringify(message) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    this.added(id);
    return numInsertedOrUpdatedRows === 1n;
  }

  async timeOf(reviewId: string, key: string): Promise<string | undefined> {
    const query = this.db
      .selectFrom('events')
      .select('at')
      .where((row) => row.and({ reviewId, key }));
    return (await query.executeTakeFirst())?.at;
  }

  async after(reviewId: string, eventId: number): Promise<ReviewEvent[]> {
    const rows = await this.db
      .selectFrom('events')
      .select(['id', 'at', 'type', 'stage', 'message'])
      .where('reviewId', '=', reviewId)
      .where('id', '>', eventId)
      .orderBy('id')
      .execute();
    return rows.map((row) => ({ ...row, type: row.type as ReviewEvent['type'], message: JSON.parse(row.message) }));
  }
}
