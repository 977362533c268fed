import type { GitObject } from '@tribunal/core';
import { expectBytes, isMetered } from '@tribunal/pool';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { type Database, now } from './schema.ts';

/** Keeps a statement well inside both databases' limits on parameters. */
const batch = 500;

/** What is stored stays as it is, except that a file takes the place of its stub. */
const unlessStub = (column: 'type' | 'body') =>
  sql<never>`case when objects.type = 'stub' then ${sql.ref(`excluded.${column}`)} else ${sql.ref(`objects.${column}`)} end`;

/** One project's git objects. No other project's can be reached through it. */
export class ProjectObjects {
  constructor(
    private readonly db: Database,
    readonly project: string,
  ) {}

  /** Objects that are absent, or have more than `mostBytes`, are left out. */
  async get(ids: readonly string[], mostBytes?: number): Promise<GitObject[]> {
    const found: GitObject[] = [];
    for (const some of chunk(ids, batch)) {
      const query = this.db
        .selectFrom('objects')
        .where('project', '=', this.project)
        .where('id', 'in', some)
        .$if(mostBytes !== undefined, (rest) => rest.where(sql`length(body)`, '<=', mostBytes));
      if (isMetered()) {
        const size = await query.select(sql<number | null>`sum(length(body))`.as('bytes')).executeTakeFirst();
        expectBytes(size?.bytes ?? 0);
      }
      for (const { id, type, body } of await query.select(['id', 'type', 'body']).execute()) {
        // SQLite's driver returns an ArrayBuffer.
        found.push({
          id,
          type: type as GitObject['type'],
          body: body instanceof Uint8Array ? body : new Uint8Array(body),
        });
      }
    }
    return found;
  }

  async put(objects: readonly GitObject[]): Promise<void> {
    const usedAt = now();
    // All writers use one order, so that two uploads cannot deadlock. Trees go last, because clients take a stored tree
    // to mean that its files are stored.
    const distinct = [...new Map(objects.map((object) => [object.id, object])).values()];
    const ordered = distinct.sort(
      (a, b) => Number(a.type !== 'blob') - Number(b.type !== 'blob') || (a.id < b.id ? -1 : 1),
    );
    for (const some of chunk(ordered, batch)) {
      await this.db
        .insertInto('objects')
        .values(some.map((object) => ({ ...object, project: this.project, usedAt })))
        .onConflict((conflict) =>
          conflict
            .columns(['project', 'id'])
            .doUpdateSet({ usedAt, type: unlessStub('type'), body: unlessStub('body') })
            .where((row) => row.or([row('objects.usedAt', '<', anHourAgo()), row('objects.type', '=', 'stub')])),
        )
        .execute();
    }
  }

  /** Says which objects must be uploaded. The rest are marked as used, so that no sweep takes them meanwhile. */
  async missing(ids: readonly string[], isOutdated = (_stub: GitObject) => false): Promise<string[]> {
    const absent = new Set(ids);
    for (const some of chunk([...absent], batch)) {
      const query = this.db.selectFrom('objects').select(['id', 'type', 'usedAt']).where('project', '=', this.project);
      const present = await query.where('id', 'in', some).execute();
      for (const { id } of present) absent.delete(id);
      const stubs = await this.get(present.flatMap(({ id, type }) => (type === 'stub' ? id : [])));
      for (const { id } of stubs.filter(isOutdated)) absent.add(id);
      const idle = present.filter(({ usedAt }) => usedAt < anHourAgo()).map(({ id }) => id);
      if (idle.length === 0) continue;
      await this.db
        .updateTable('objects')
        .set({ usedAt: now() })
        .where('project', '=', this.project)
        .where('id', 'in', idle)
        .execute();
    }
    return [...absent];
  }

  async inventory(): Promise<{ id: string; type: string; usedAt: string }[]> {
    return this.db.selectFrom('objects').select(['id', 'type', 'usedAt']).where('project', '=', this.project).execute();
  }

  async drop(ids: readonly string[], unusedSince: string): Promise<void> {
    for (const some of chunk(ids, batch)) {
      const query = this.db.deleteFrom('objects').where('project', '=', this.project).where('usedAt', '<', unusedSince);
      await query.where('id', 'in', some).execute();
    }
  }
}

/** `usedAt` is kept to the hour, since each refresh rewrites a row. */
const anHourAgo = () => new Date(Date.now() - 3_600_000).toISOString();
