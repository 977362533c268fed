import { createHash, randomBytes } from 'node:crypto';
import type { Actor, Token } from '@tribunal/core';
import type { Selectable } from 'kysely';
import { type Database, now, type Tables } from './schema.ts';

/** A secret is 256 random bits, so a slow hash would add nothing. */
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

export const newSecret = (): string => `trb_${randomBytes(32).toString('base64url')}`;

function fromRow({ id, body, createdAt, revokedAt }: Selectable<Tables['tokens']>): Token {
  return { id, ...(JSON.parse(body) as Actor), createdAt, revokedAt };
}

export class Tokens {
  constructor(private readonly db: Database) {}

  /** The secret is returned this once, and never stored. */
  async issue(actor: Actor): Promise<Token & { secret: string }> {
    const secret = newSecret();
    const id = `tk-${randomBytes(6).toString('hex')}`;
    const row = { id, hash: hashOf(secret), body: JSON.stringify(actor), createdAt: now(), revokedAt: null };
    await this.db.insertInto('tokens').values(row).execute();
    return { ...fromRow(row), secret };
  }

  findBySecret(secret: string): Promise<Token | undefined> {
    return this.#unrevoked('hash', hashOf(secret));
  }

  findById(id: string): Promise<Token | undefined> {
    return this.#unrevoked('id', id);
  }

  async #unrevoked(column: 'id' | 'hash', value: string): Promise<Token | undefined> {
    const query = this.db.selectFrom('tokens').selectAll().where(column, '=', value);
    const row = await query.where('revokedAt', 'is', null).executeTakeFirst();
    return row && fromRow(row);
  }

  async list(): Promise<Token[]> {
    return (await this.db.selectFrom('tokens').selectAll().orderBy('createdAt').execute()).map(fromRow);
  }

  async revoke(id: string): Promise<Token | undefined> {
    const update = this.db.updateTable('tokens').set({ revokedAt: now() }).where('id', '=', id);
    const row = await update.where('revokedAt', 'is', null).returningAll().executeTakeFirst();
    return row && fromRow(row);
  }
}
