import * as z from 'zod';
import type { Allowance } from '../config/policy.ts';

export const TokenCounts = z.object({
  inputTokens: z.number().describe('Cached tokens included'),
  cachedTokens: z.number().describe('The part of the input that was read from a cache'),
  cacheWriteTokens: z.number().describe('The part of the input that was written to a cache'),
  outputTokens: z.number(),
});
export type TokenCounts = z.infer<typeof TokenCounts>;

export const Usage = TokenCounts.extend({
  calls: z.number(),
  costUsd: z.number().nullable().describe('null if the price of any call is unknown'),
  pricedUsd: z.number().describe('The cost of the calls whose price is known'),
});
export type Usage = z.infer<typeof Usage>;

export function totalUsage(parts: readonly Usage[]): Usage {
  const sum = (key: Exclude<keyof Usage, 'costUsd'>) => parts.reduce((total, part) => total + part[key], 0);
  return {
    calls: sum('calls'),
    inputTokens: sum('inputTokens'),
    cachedTokens: sum('cachedTokens'),
    cacheWriteTokens: sum('cacheWriteTokens'),
    outputTokens: sum('outputTokens'),
    costUsd: parts.some(({ costUsd }) => costUsd === null) ? null : sum('pricedUsd'),
    pricedUsd: sum('pricedUsd'),
  };
}

/** Says how an allowance has run out, if it has. */
export function overspend(allowance: Allowance, spent: Usage): string | null {
  const tokens = spent.inputTokens + spent.outputTokens;
  if (allowance.tokens !== undefined && tokens >= allowance.tokens) return `${tokens} of ${allowance.tokens} tokens`;
  if (allowance.usd !== undefined && spent.pricedUsd >= allowance.usd) {
    return `$${spent.pricedUsd.toFixed(2)} of $${allowance.usd.toFixed(2)}`;
  }
  return null;
}
