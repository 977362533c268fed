import type { Announcement, PullRequestSearch, PullRequestTarget, SyncRequest, WaitPointer } from '@tribunal/core';
import { type Database, now, type Owner } from './schema.ts';

export type Message =
  | { kind: 'start' }
  | { kind: 'cancel' }
  | { kind: 'retry-timer' }
  | { kind: 'wake'; follower: string }
  | { kind: 'signal'; signal: WaitPointer }
  | { kind: 'announce'; announcement: Announcement }
  /** Stored under the id of the workflow that it starts. */
  | { kind: 'search'; search: PullRequestSearch }
  /** Requests a pull request's sync. Stored under the id of that workflow, in place of a review's. */
  | { kind: 'nudge'; proposal: PullRequestTarget; nudge: SyncRequest };

export interface OutboxMessage {
  id: number;
  reviewId: string;
  project: string;
  /** Null if the row cannot be read. */
  message: Message | null;
  /** How often it has been put off. */
  failures: number;
}

function messageIn(body: string): Message | null {
  try {
    return JSON.parse(body);
  } catch {
    return null;
  }
}

/** Messages that Temporal has yet to get. Each is written in the transaction of the change that it reports. */
export class Outbox {
  constructor(private readonly db: Database) {}

  async add({ id, project }: Owner, message: Message): Promise<void> {
    const row = { reviewId: id, project, body: JSON.stringify(message), createdAt: now() };
    await this.db.insertInto('outbox').values(row).execute();
  }

  /** Oldest first. */
  async unsent({ reviewId }: { reviewId: string }): Promise<OutboxMessage[]> {
    const query = this.db.selectFrom('outbox').select(['id', 'reviewId', 'project', 'body', 'failures']);
    const rows = await query.where('reviewId', '=', reviewId).orderBy('id').execute();
    return rows.map(({ body, ...entry }) => ({ ...entry, message: messageIn(body) }));
  }

  /** The reviews with a message that was written, and is due again, before a time. Fewest failures first. */
  async due(before: string, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('outbox')
      .select('reviewId')
      .where('createdAt', '<', before)
      .where('retryAt', '<', before)
      .groupBy('reviewId')
      .orderBy(({ fn }) => fn.min('failures'))
      .orderBy(({ fn }) => fn.min('id'))
      .limit(limit)
      .execute();
    return rows.map(({ reviewId }) => reviewId);
  }

  async putOff({ id, failures }: OutboxMessage, retryAt: string): Promise<void> {
    await this.db
      .updateTable('outbox')
      .set({ failures: failures + 1, retryAt })
      .where('id', '=', id)
      .execute();
  }

  async sent({ id }: OutboxMessage): Promise<void> {
    await this.db.deleteFrom('outbox').where('id', '=', id).execute();
  }
}
