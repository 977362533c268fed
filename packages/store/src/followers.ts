import type { Database, Owner } from './schema.ts';

/** The reviews that wait for another to stop working. `add` and `take` need that other review to be locked. */
export class Followers {
  constructor(private readonly db: Database) {}

  async add({ id, project }: Owner, followerId: string): Promise<void> {
    await this.db
      .insertInto('followers')
      .values({ reviewId: id, followerId, project })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** The reviews that have stopped working, and yet are waited for. */
  async ofStoppedReviews(): Promise<string[]> {
    const rows = await this.db
      .selectFrom('followers')
      .innerJoin('reviews', 'reviews.id', 'followers.reviewId')
      .select('reviews.id')
      .distinct()
      .where('reviews.status', 'not in', ['queued', 'running'])
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Returns their ids, and forgets them. */
  async take(reviewId: string): Promise<string[]> {
    const taken = this.db.deleteFrom('followers').where('reviewId', '=', reviewId).returning('followerId');
    return (await taken.execute()).map(({ followerId }) => followerId);
  }
}
