import type { TokenCounts, Usage } from '@tribunal/core';
import { sql } from 'kysely';
import { type Counters, type Database, now, type Owner } from './schema.ts';

export interface PaidCall extends TokenCounts {
  seat: string;
  model: string;
  byFallback?: boolean;
  costUsd: number | null;
}

export interface UsageScope {
  projects?: readonly string[] | null;
  /** A UTC date from which on to count. */
  since: string;
}

const counters = [
  'calls',
  'unpricedCalls',
  'inputTokens',
  'cachedTokens',
  'cacheWriteTokens',
  'outputTokens',
  'pricedUsd',
] as const;

const addedUp = (table: 'usage' | 'dailyUsage') =>
  Object.fromEntries(
    counters.map((name) => [name, sql<number>`${sql.ref(`${table}.${name}`)} + ${sql.ref(`excluded.${name}`)}`]),
  );

const sums = counters.map((name) => sql<number>`coalesce(sum(${sql.ref(name)}), 0)`.as(name));

function priced<Row extends Counters>({ unpricedCalls, ...row }: Row) {
  return { ...row, costUsd: unpricedCalls > 0 ? null : row.pricedUsd };
}

/** A call counts for its review and for its day. Budgets are read before every call, and must not add up reviews. */
export class UsageRecords {
  constructor(private readonly db: Database) {}

  /** Two writes, which belong in one transaction. */
  async add({ id, project }: Owner, { costUsd, seat, byFallback, ...call }: PaidCall): Promise<void> {
    const price = { calls: 1, unpricedCalls: Number(costUsd === null), pricedUsd: costUsd ?? 0 };
    const row = { project, ...call, ...price };
    // The table has one row for each value of `seat`, so a fallback's has its model after the seat's id.
    await this.db
      .insertInto('usage')
      .values({ ...row, reviewId: id, seat: byFallback ? `${seat} ${call.model}` : seat })
      .onConflict((conflict) => conflict.columns(['reviewId', 'seat']).doUpdateSet(addedUp('usage')))
      .execute();
    await this.db
      .insertInto('dailyUsage')
      .values({ ...row, day: now().slice(0, 10) })
      .onConflict((conflict) => conflict.columns(['day', 'project', 'model']).doUpdateSet(addedUp('dailyUsage')))
      .execute();
  }

  async ofSeats(reviewId: string): Promise<(Usage & { seat: string; model: string })[]> {
    const query = this.db.selectFrom('usage').select(['seat', 'model', ...counters]);
    const rows = await query.where('reviewId', '=', reviewId).orderBy('seat').execute();
    return rows.map((row) => priced({ ...row, seat: row.seat.replace(/ .*/s, '') }));
  }

  async daily(scope: UsageScope): Promise<(Usage & { day: string; project: string; model: string })[]> {
    return (await this.#days(scope).selectAll().execute()).map(priced);
  }

  async total(scope: UsageScope): Promise<Usage> {
    return priced(await this.#days(scope).select(sums).executeTakeFirstOrThrow());
  }

  #days({ projects, since }: UsageScope) {
    const query = this.db.selectFrom('dailyUsage').where('day', '>=', since);
    return projects ? query.where('project', 'in', projects) : query;
  }
}
