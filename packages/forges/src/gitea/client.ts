import { type GiteaSettings, serverOf } from '@tribunal/core';
import * as z from 'zod';
import { ForgeError, forgeFetch, secretIn } from '../http.ts';

export const User = z.object({ id: z.int(), login: z.string() });

type Query = Record<string, string | number | boolean>;

const withQuery = (path: string, query: Query | undefined) =>
  query ? `${path}?${new URLSearchParams(query as Record<string, string>)}` : path;

/** Gitea's API, as one account. */
export class Client {
  readonly token: string;
  private readonly root: string;
  private self: number | undefined;

  constructor({ url, tokenEnv }: GiteaSettings) {
    this.token = secretIn(tokenEnv);
    this.root = `${serverOf(url)}/api/v1`;
  }

  private async request(method: string, path: string, body?: object): Promise<Response> {
    const response = await forgeFetch(this.root + path, {
      method,
      headers: { authorization: `token ${this.token}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    if (response.ok) return response;
    const headers = Object.fromEntries(response.headers);
    throw new ForgeError(response.status, headers, `${method} ${path}`, await response.text());
  }

  /** Returns the answer's text. */
  async send(method: string, path: string, body?: object): Promise<string> {
    return (await this.request(method, path, body)).text();
  }

  async get<Answer>(schema: z.ZodType<Answer>, path: string, query?: Query): Promise<Answer> {
    return schema.parse(await (await this.request('GET', withQuery(path, query))).json());
  }

  /** The server decides how long a page is. Only some routes link to the next, and a total can count hidden items. */
  async all<Item>(schema: z.ZodType<Item[]>, path: string, query?: Query): Promise<Item[]> {
    const items: Item[] = [];
    for (let page = 1; ; page += 1) {
      const response = await this.request('GET', withQuery(path, { ...query, page, limit: 100 }));
      const more = schema.parse(await response.json());
      items.push(...more);
      if (more.length === 0 || items.length === Number(response.headers.get('x-total-count'))) return items;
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
