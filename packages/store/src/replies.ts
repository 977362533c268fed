import type { Database, Owner } from './schema.ts';

export interface ReplyKey {
  step: string;
  round: number;
  seat: string;
  part: string;
}

export class Replies {
  constructor(private readonly db: Database) {}

  /** The first write wins, and is what every writer gets back. */
  async save<Body>({ id, project }: Owner, key: ReplyKey, body: Body): Promise<Body> {
    const saved = await this.db
      .insertInto('replies')
      .values({ reviewId: id, project, ...key, body: JSON.stringify(body) })
      .onConflict((conflict) =>
        conflict.columns(['reviewId', 'step', 'round', 'seat', 'part']).doUpdateSet({ project }),
      )
      .returning('body')
      .executeTakeFirstOrThrow();
    return JSON.parse(saved.body);
  }

  async find<Body>(reviewId: string, key: ReplyKey): Promise<Body | undefined> {
    const query = this.db
      .selectFrom('replies')
      .select('body')
      .where((row) => row.and({ reviewId, ...key }));
    const saved = await query.executeTakeFirst();
    return saved && JSON.parse(saved.body);
  }

  async ofStep<Body>(
    reviewId: string,
    step: string,
    round: number,
  ): Promise<{ seat: string; part: string; body: Body }[]> {
    const query = this.db.selectFrom('replies').select(['seat', 'part', 'body']);
    const rows = await query.where((row) => row.and({ reviewId, step, round })).execute();
    return rows.map((row) => ({ ...row, body: JSON.parse(row.body) }));
  }

  async existFor(reviewId: string): Promise<boolean> {
    const query = this.db.selectFrom('replies').select('part').where('reviewId', '=', reviewId).limit(1);
    return (await query.executeTakeFirst()) !== undefined;
  }

  async discard(reviewId: string, key: ReplyKey): Promise<void> {
    await this.db
      .deleteFrom('replies')
      .where((row) => row.and({ reviewId, ...key }))
      .execute();
  }

  /** Lets a retry find what an earlier attempt paid for. */
  async copy(from: string, to: string): Promise<void> {
    const columns = ['project', 'step', 'round', 'seat', 'part', 'body'] as const;
    const saved = this.db
      .selectFrom('replies')
      .select(columns)
      .select((row) => row.cast(row.val(to), 'text').as('reviewId'))
      .where('reviewId', '=', from);
    await this.db
      .insertInto('replies')
      .columns([...columns, 'reviewId'])
      .expression(saved)
      .execute();
  }

  async dropEndedBefore(time: string): Promise<void> {
    const ended = this.db.selectFrom('reviews').select('id').where('endedAt', '<', time);
    await this.db.deleteFrom('replies').where('reviewId', 'in', ended).execute();
  }
}
