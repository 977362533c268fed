import { keyVariableOf, type Model, messageOf } from '@tribunal/core';
import { fetch } from 'undici';
import { ModelFailure } from './provider.ts';

/** Turns off the SDK's retries and timeout: Temporal retries, and the abort signal ends a call that takes too long. */
export function clientOptions(model: Model) {
  return {
    // Servers on a private network often need no key, but the SDKs insist on one.
    apiKey: process.env[keyVariableOf(model) ?? '']?.trim() || 'none',
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    logLevel: 'off' as const,
    fetch: fetch as unknown as typeof globalThis.fetch,
  };
}

const spentQuota =
  /insufficient_quota|credit_balance_exhausted|spend_limit_(exceeded|reached)|usage_limit_exceeded|billing_error/;
const overflow =
  /context_length_exceeded|request_too_large|exceed_context_size|prompt is too long|^(\d+ )?Request too large|maximum context length|context (window|length|size)/im;
const permanentErrors = /invalid_request_error|not_found_error/;
const keyErrors = /authentication_error|permission_error|invalid_api_key/;
const refusals = /cyber_policy|content_filter/;

function retryAfter(headers: Headers | undefined): number | undefined {
  const [milliseconds, after] = [headers?.get('retry-after-ms'), headers?.get('retry-after')];
  const wait = milliseconds
    ? Number(milliseconds)
    : after
      ? Number(after) * 1_000 || Date.parse(after) - Date.now()
      : 0;
  return wait > 0 ? Math.ceil(wait) : undefined;
}

interface ProviderError {
  status?: number | undefined;
  code?: unknown;
  type?: unknown;
  errorCode?: unknown;
  headers?: Headers;
  cause?: unknown;
}

/** Sorts what either SDK throws. An error inside a stream has no status, so its code and type decide. */
export function failureFrom(error: unknown, model: Model): ModelFailure {
  if (error instanceof ModelFailure) return error;
  const { code, type, errorCode, headers, cause, status: given } = error as ProviderError;
  const status = given ?? (typeof code === 'number' ? code : undefined);
  const message = cause
    ? `${messageOf(error)} (${messageOf((cause as ProviderError).cause ?? cause)})`
    : messageOf(error);
  const errorText = [message, code, type, errorCode].join('\n');

  if (status === 402 || spentQuota.test(errorText))
    return new ModelFailure('quota', `the quota is spent: ${message}`, retryAfter(headers));
  if (status === 401 || status === 403 || (status === undefined && keyErrors.test(errorText))) {
    return new ModelFailure('key', `the key was refused; check ${keyVariableOf(model) ?? 'apiKeyEnv'}: ${message}`);
  }
  if (status === 413 || overflow.test(errorText)) return new ModelFailure('overflow', message);
  const transient =
    status === undefined ? !permanentErrors.test(errorText) : status >= 500 || [408, 409, 429].includes(status);
  if (refusals.test(errorText) && (status === undefined || !transient)) return new ModelFailure('refusal', message);
  if (!transient) return new ModelFailure('settings', message);
  const isLimit = status === 429 || /rate_limit/.test(errorText);
  return new ModelFailure(isLimit ? 'rate-limit' : 'down', message, retryAfter(headers));
}
