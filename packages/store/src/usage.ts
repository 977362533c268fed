import { type TokenCounts, totalUsage, type Usage } from '@tribunal/core';
import { type Database, now, type Owner } from './schema.ts';

export interface PaidCall extends TokenCounts {
  seat: string;
  model: string;
  costUsd: number | null;
}

export interface UsageScope {
  reviewId?: string;
  projects?: readonly string[] | null;
  /** A UTC date, or a month, from which on to count. */
  since?: string;
}

type Dimension = 'seat' | 'model' | 'project' | 'day';

const counters = [
  'calls',
  'unpricedCalls',
  'inputTokens',
  'cachedTokens',
  'cacheWriteTokens',
  'outputTokens',
  'pricedUsd',
] as const;

export class UsageRecords {
  constructor(private readonly db: Database) {}

  async add({ id, project }: Owner, { costUsd, ...call }: PaidCall): Promise<void> {
    const price = { calls: 1, unpricedCalls: Number(costUsd === null), pricedUsd: costUsd ?? 0 };
    await this.db
      .insertInto('usage')
      .values({ reviewId: id, project, day: now().slice(0, 10), ...call, ...price })
      .onConflict((conflict) =>
        conflict
          .columns(['reviewId', 'seat', 'day'])
          .doUpdateSet((row) =>
            Object.fromEntries(counters.map((name) => [name, row(`usage.${name}`, '+', row.ref(`excluded.${name}`))])),
          ),
      )
      .execute();
  }

  async by<Key extends Dimension>(
    dimensions: readonly Key[],
    scope: UsageScope,
  ): Promise<(Usage & Record<Key, string>)[]> {
    const columns: readonly Dimension[] = dimensions;
    let query = this.db
      .selectFrom('usage')
      .select(columns)
      .select(({ fn }) => counters.map((name) => fn.sum<number>(name).as(name)))
      .groupBy(columns);
    if (scope.reviewId) query = query.where('reviewId', '=', scope.reviewId);
    if (scope.projects) query = query.where('project', 'in', scope.projects);
    if (scope.since) query = query.where('day', '>=', scope.since);
    for (const column of columns) query = query.orderBy(column);
    const rows = await query.execute();
    return rows.map(({ unpricedCalls, ...sums }) => ({ ...sums, costUsd: unpricedCalls > 0 ? null : sums.pricedUsd }));
  }

  async total(scope: UsageScope): Promise<Usage> {
    return totalUsage(await this.by(['day'], scope));
  }
}
