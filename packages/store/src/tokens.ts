import { createHash, randomBytes } from 'node:crypto';
import type { Token, TokenRequest } from '@tribunal/core';
import type { Selectable } from 'kysely';
import { type Database, now, type Tables } from './schema.ts';
import { publicKeyOf } from './signatures.ts';

/** A secret is 256 random bits, so a slow hash would add nothing. */
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

export const newSecret = (): string => `trb_${randomBytes(32).toString('base64url')}`;

function fromRow({ id, body, createdAt, revokedAt }: Selectable<Tables['tokens']>): Token {
  return { id, ...(JSON.parse(body) as TokenRequest), createdAt, revokedAt };
}

export class Tokens {
  constructor(private readonly db: Database) {}

  /** The secret is returned this once, and never stored. */
  async issue(request: TokenRequest): Promise<Token & { secret: string }> {
    const secret = newSecret();
    const id = `tk-${randomBytes(6).toString('hex')}`;
    const row = {
      id,
      hash: hashOf(secret),
      publicKey: publicKeyOf(secret),
      body: JSON.stringify(request),
      createdAt: now(),
      revokedAt: null,
    };
    await this.db.insertInto('tokens').values(row).execute();
    return { ...fromRow(row), secret };
  }

  /** Also notes the public key of a token that was stored without one, which only its secret can give. */
  async findBySecret(secret: string): Promise<Token | undefined> {
    const row = await this.#unrevoked('hash', hashOf(secret));
    if (row?.publicKey === null) {
      await this.db
        .updateTable('tokens')
        .set({ publicKey: publicKeyOf(secret) })
        .where('id', '=', row.id)
        .execute();
    }
    return row && fromRow(row);
  }

  async findById(id: string): Promise<Token | undefined> {
    const row = await this.#unrevoked('id', id);
    return row && fromRow(row);
  }

  async findByPublicKey(key: string): Promise<Token | undefined> {
    const row = await this.#unrevoked('publicKey', key);
    return row && fromRow(row);
  }

  #unrevoked(column: 'id' | 'hash' | 'publicKey', value: string) {
    const query = this.db.selectFrom('tokens').selectAll().where(column, '=', value);
    return query.where('revokedAt', 'is', null).executeTakeFirst();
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
