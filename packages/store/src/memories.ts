import type { Memory } from '@tribunal/core';
import { chunk } from 'es-toolkit';
import type { Database } from './schema.ts';

const parsed = ({ body }: { body: string }): Memory => JSON.parse(body);

export class Memories {
  constructor(private readonly db: Database) {}

  async add(memories: readonly Memory[]): Promise<void> {
    if (memories.length === 0) return;
    const rows = memories.map((memory) => {
      const { id, project, path } = memory;
      return { id, project, path: JSON.stringify(path), body: JSON.stringify(memory) };
    });
    await this.db.insertInto('memories').values(rows).execute();
  }

  async find(id: string): Promise<Memory | undefined> {
    const row = await this.db.selectFrom('memories').select('body').where('id', '=', id).executeTakeFirst();
    return row && parsed(row);
  }

  /** Newest first. */
  async about(project: string, paths: readonly string[], limit: number): Promise<Memory[]> {
    const rows: { seq: number; body: string }[] = [];
    for (const some of chunk(
      paths.map((path) => JSON.stringify(path)),
      500,
    )) {
      const query = this.db.selectFrom('memories').select(['seq', 'body']).where('project', '=', project);
      rows.push(...(await query.where('path', 'in', some).orderBy('seq', 'desc').limit(limit).execute()));
    }
    return rows
      .sort((a, b) => b.seq - a.seq)
      .slice(0, limit)
      .map(parsed);
  }

  /** Newest first. */
  async page(
    project: string,
    before: number | undefined,
    limit: number,
  ): Promise<{ items: Memory[]; next: string | null }> {
    let query = this.db.selectFrom('memories').select(['seq', 'body']).where('project', '=', project);
    if (before !== undefined) query = query.where('seq', '<', before);
    const rows = await query
      .orderBy('seq', 'desc')
      .limit(limit + 1)
      .execute();
    return { items: rows.slice(0, limit).map(parsed), next: rows.length > limit ? String(rows[limit - 1]?.seq) : null };
  }

  async forget(id: string): Promise<void> {
    await this.db.deleteFrom('memories').where('id', '=', id).execute();
  }
}
