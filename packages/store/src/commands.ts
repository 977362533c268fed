import type { CommandComment } from '@tribunal/core';
import type { Database, Owner } from './schema.ts';

/** A comment's command, with how far it has got. Each step is stored before the next is taken, so none is taken twice. */
export interface StoredCommand extends CommandComment {
  receivedAt: number;
  /** The decision that is about to be recorded, or has been. */
  deciding?: { review: string; wait: number };
  /** Why it was refused, or the review whose next result answers it. */
  outcome?: { reason: string; isMistake?: boolean } | { review: string; findings: string[] };
}

/** The commands of pull requests. A pull request is named by the id of its workflow. */
export class Commands {
  constructor(private readonly db: Database) {}

  /** Returns whether the comment is new. */
  async add({ id: pullRequest, project }: Owner, command: StoredCommand): Promise<boolean> {
    const { id: comment, account } = command;
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('commands')
      .values({ pullRequest, project, comment, account: account.id, done: 0, body: JSON.stringify(command) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async countBy(pullRequest: string, account: string): Promise<number> {
    const query = this.db.selectFrom('commands').select((row) => row.fn.countAll<number>().as('count'));
    return (await query.where((row) => row.and({ pullRequest, account })).executeTakeFirstOrThrow()).count;
  }

  /** In the order in which they were written. */
  async unanswered(pullRequest: string): Promise<StoredCommand[]> {
    const rows = await this.db
      .selectFrom('commands')
      .select('body')
      .where((row) => row.and({ pullRequest, done: 0 }))
      .execute();
    return rows
      .map(({ body }): StoredCommand => JSON.parse(body))
      .sort((a, b) => a.writtenAt - b.writtenAt || a.receivedAt - b.receivedAt);
  }

  async update(pullRequest: string, command: StoredCommand, { done = false } = {}): Promise<void> {
    await this.db
      .updateTable('commands')
      .set({ done: Number(done), body: JSON.stringify(command) })
      .where((row) => row.and({ pullRequest, comment: command.id }))
      .execute();
  }
}
