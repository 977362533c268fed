import { type GiteaSettings, serverOf } from '@tribunal/core';
import * as z from 'zod';
import { ForgeError, forgeFetch, secretIn } from '../http.ts';

export const User = z.object({ id: z.int(), login: z.string() });

type Query = Record<string, string | number | boolean>;

/** Gitea's API, as one account. */
export class Client {
  readonly token: string;
  private readonly root: string;
  private self: number | undefined;

  constructor({ url, tokenEnv }: GiteaSettings) {
    this.token = secretIn(tokenEnv);
    this.root = `${serverOf(url)}/api/v1`;
  }

  /** Returns the answer's text. */
  async send(method: string, path: string, body?: object): Promise<string> {
    const response = await forgeFetch(this.root + path, {
      method,
      headers: { authorization: `token ${this.token}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (response.ok) return text;
    throw new ForgeError(response.status, Object.fromEntries(response.headers), `${method} ${path}`, text);
  }

  async get<Answer>(schema: z.ZodType<Answer>, path: string, query?: Query): Promise<Answer> {
    const search = query ? `?${new URLSearchParams(query as Record<string, string>)}` : '';
    return schema.parse(JSON.parse(await this.send('GET', path + search)));
  }

  /** Reads up to an empty page, since the server decides how long one is, and only some routes link to the next. */
  async all<Item>(schema: z.ZodType<Item[]>, path: string, query?: Query): Promise<Item[]> {
    const items: Item[] = [];
    for (let page = 1; ; page += 1) {
      const more = await this.get(schema, path, { ...query, page, limit: 100 });
      if (more.length === 0) return items;
      items.push(...more);
    }
  }

  async ownId(): Promise<number> {
    this.self ??= (await this.get(User, '/user')).id;
    return this.self;
  }
}

/** An empty list often comes as null. */
export const listOf = <Item>(item: z.ZodType<Item>) =>
  z
    .array(item)
    .nullable()
    .transform((items) => items ?? []);
