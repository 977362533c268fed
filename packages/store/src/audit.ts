import type { AuditEntry } from '@tribunal/core';
import { type Database, now } from './schema.ts';

export class Audit {
  constructor(private readonly db: Database) {}

  async add({ detail, byIdentity, ...entry }: Omit<AuditEntry, 'id' | 'at'>): Promise<void> {
    await this.db
      .insertInto('audit')
      .values({ ...entry, byIdentity: byIdentity ?? null, at: now(), detail: JSON.stringify(detail) })
      .execute();
  }

  /** Newest first. */
  async page(projects: readonly string[] | null, before: number | undefined, limit: number): Promise<AuditEntry[]> {
    let query = this.db.selectFrom('audit').selectAll().orderBy('id', 'desc').limit(limit);
    if (projects) query = query.where('project', 'in', projects);
    if (before !== undefined) query = query.where('id', '<', before);
    return (await query.execute()).map(({ byIdentity, ...row }) => ({
      ...row,
      ...(byIdentity !== null && { byIdentity }),
      detail: JSON.parse(row.detail),
    }));
  }
}
