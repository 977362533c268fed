import { fetch } from 'undici';

const timeoutMs = 20_000;
/** The wait when a rate limit names no time, and the longest wait that is honoured. */
const [usualWaitMs, longestWaitMs] = [60_000, 60 * 60_000];

/** Redirects are not followed: the token would go along, and a moved repository is another project. */
export const forgeFetch = ((url: string, init: object) =>
  fetch(url, {
    ...init,
    redirect: 'manual',
    signal: AbortSignal.timeout(timeoutMs),
  })) as unknown as typeof globalThis.fetch;

type ResponseHeaders = Record<string, string | number | undefined>;

function waitAskedFor(status: number, headers: ResponseHeaders, message: string): number {
  const header = (name: string) => headers[`x-${name}`] ?? headers[name];
  const spent = String(header('ratelimit-remaining')) === '0';
  const after = Number(header('retry-after')) * 1_000;
  if (after > 0) return after;
  // GitHub's limit on creating content can come with the status of a bad request.
  const saysSo = [403, 422].includes(status) && /rate limit|submitted too quickly/i.test(message);
  if (status !== 429 && !saysSo && !(status === 403 && spent)) return 0;
  const reset = Number(header('ratelimit-reset')) * 1_000;
  return spent && reset > 0 ? Math.max(1_000, reset - Date.now()) : usualWaitMs;
}

export class ForgeError extends Error {
  override readonly name = 'ForgeError';
  readonly waitMs: number;

  constructor(
    readonly status: number,
    headers: ResponseHeaders,
    request: string,
    answer: string,
  ) {
    super(`${request} gave ${status}: ${answer.slice(0, 300)}`);
    this.waitMs = Math.min(waitAskedFor(status, headers, answer), longestWaitMs);
  }

  /** The forge has no such thing, has moved it, or hides it from this account. */
  get missing(): boolean {
    return this.status === 404 || this.status === 301;
  }
}

/** For `catch`: gives back the answers that a caller expects. A rate limit is never one, whatever its status. */
export const errorOn =
  (...statuses: number[]) =>
  (error: unknown): ForgeError => {
    if (error instanceof ForgeError && statuses.includes(error.status) && error.waitMs === 0) return error;
    throw error;
  };

/** For `catch`: turns the answers that a caller expects into null. */
export const nullOn =
  (...statuses: number[]) =>
  (error: unknown): null => {
    errorOn(...statuses)(error);
    return null;
  };

export function secretIn(variable: string | undefined): string {
  const secret = process.env[variable ?? '']?.trim();
  if (!secret) throw new Error(`${variable} is not set`);
  return secret;
}
