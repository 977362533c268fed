import { createRequesterFn } from '@gitbeaker/requester-utils';
import { ForgeError, forgeFetch } from '../http.ts';

interface Prepared {
  prefixUrl: string;
  searchParams?: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

/** In place of gitbeaker's own, which knows no proxy, and retries a rate limit at once whatever wait it names. */
export const requesterFn = createRequesterFn(
  async (_resource, request) => request,
  async (endpoint, prepared) => {
    const { prefixUrl, searchParams = '', method, headers, body } = prepared as unknown as Prepared;
    const url = new URL(endpoint, prefixUrl.replace(/\/*$/, '/'));
    url.search = searchParams;
    const response = await forgeFetch(url.href, { method, headers, body });
    const answer = { status: response.status, headers: Object.fromEntries(response.headers) };
    if (response.ok) return { ...answer, body: (await response.json()) as Record<string, unknown> };
    throw new ForgeError(answer.status, answer.headers, `${method} ${url.pathname}`, await response.text());
  },
);
