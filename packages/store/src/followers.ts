import type { Database, Owner } from './schema.ts';

/** The reviews that wait for another to stop working. Both methods need that other review to be locked. */
export class Followers {
  constructor(private readonly db: Database) {}

  async add({ id, project }: Owner, followerId: string): Promise<void> {
    await this.db
      .insertInto('followers')
      .values({ reviewId: id, followerId, project })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Returns their ids, and forgets them. */
  async take(reviewId: string): Promise<string[]> {
    const taken = this.db.deleteFrom('followers').where('reviewId', '=', reviewId).returning('followerId');
    return (await taken.execute()).map(({ followerId }) => followerId);
  }
}
