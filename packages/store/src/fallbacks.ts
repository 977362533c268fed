import type { FailedQuestion } from '@tribunal/core';
import type { Database, Owner } from './schema.ts';

/** What lets a fallback answer: the failures of the models before it, and its hold on one chair of the review. */
export class Fallbacks {
  constructor(private readonly db: Database) {}

  /** `version` is that of the ledger on which the step is open. */
  async addFailure({ id, project }: Owner, version: number, failed: FailedQuestion): Promise<void> {
    const { seat, part, model } = failed;
    const body = JSON.stringify(failed);
    await this.db
      .insertInto('failedQuestions')
      .values({ reviewId: id, project, version, seat, part, model, body })
      .onConflict((conflict) =>
        conflict.columns(['reviewId', 'version', 'seat', 'part', 'model']).doUpdateSet({ body }),
      )
      .execute();
  }

  async failures(reviewId: string, version: number): Promise<FailedQuestion[]> {
    const query = this.db
      .selectFrom('failedQuestions')
      .select('body')
      .where((row) => row.and({ reviewId, version }));
    return (await query.orderBy('part').orderBy('model').execute()).map(({ body }) => JSON.parse(body));
  }

  /**
   * The first chair to claim a model keeps it: for that step, or for good once it has answered. Returns the chair that
   * has it.
   */
  async claim({ id, project }: Owner, version: number, model: string, chair: string): Promise<string> {
    const claim = { reviewId: id, model };
    await this.db
      .insertInto('chairs')
      .values({ ...claim, project, chair, version, answered: 0 })
      .onConflict((conflict) =>
        conflict
          .columns(['reviewId', 'model'])
          .doUpdateSet({ chair, version })
          .where('chairs.answered', '=', 0)
          .where('chairs.version', '<', version),
      )
      .execute();
    const query = this.db.selectFrom('chairs').select('chair');
    return (await query.where((row) => row.and(claim)).executeTakeFirstOrThrow()).chair;
  }

  /**
   * Returns false if the claim has lapsed. Call it before the reply is saved, and `copy` after the replies are copied, so
   * that no reply is without its claim.
   */
  async markAnswered(reviewId: string, model: string, chair: string): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('chairs')
      .set({ answered: 1 })
      .where((row) => row.and({ reviewId, model, chair }))
      .executeTakeFirstOrThrow();
    return numUpdatedRows === 1n;
  }

  /** A retry has the saved replies, so the models that gave them keep their chairs. */
  async copy(from: string, to: string): Promise<void> {
    const query = this.db.selectFrom('chairs').selectAll();
    const held = await query.where((row) => row.and({ reviewId: from, answered: 1 })).execute();
    for (const chair of held) {
      await this.db
        .insertInto('chairs')
        .values({ ...chair, reviewId: to })
        .execute();
    }
  }
}
