import type { Announcement, PullRequestTarget, SyncRequest, WaitPointer } from '@tribunal/core';
import { type Database, now, type Owner } from './schema.ts';

export type Message =
  | { kind: 'start' }
  | { kind: 'cancel' }
  | { kind: 'signal'; signal: WaitPointer }
  | { kind: 'announce'; announcement: Announcement }
  /** Filed under the id of the pull request's workflow, in place of a review's. */
  | { kind: 'nudge'; proposal: PullRequestTarget; nudge: SyncRequest };

export interface Letter {
  id: number;
  reviewId: string;
  project: string;
  message: Message;
}

/** What Temporal has yet to be told. Written with the change that it reports, so a crash cannot part the two. */
export class Outbox {
  constructor(private readonly db: Database) {}

  async add({ id, project }: Owner, message: Message): Promise<void> {
    const row = { reviewId: id, project, body: JSON.stringify(message), createdAt: now() };
    await this.db.insertInto('outbox').values(row).execute();
  }

  /** Oldest first. */
  async unsent(which: { reviewId: string } | { before: string }): Promise<Letter[]> {
    const rows = await this.db
      .selectFrom('outbox')
      .select(['id', 'reviewId', 'project', 'body'])
      .where((row) =>
        'reviewId' in which ? row('reviewId', '=', which.reviewId) : row('createdAt', '<', which.before),
      )
      .orderBy('id')
      .limit(1_000)
      .execute();
    return rows.map(({ body, ...letter }) => ({ ...letter, message: JSON.parse(body) }));
  }

  async sent({ id }: Letter): Promise<void> {
    await this.db.deleteFrom('outbox').where('id', '=', id).execute();
  }
}
