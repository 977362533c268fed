import * as z from 'zod';

const millisecondsPer = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const pattern = /^(\d{1,6}(?:\.\d+)?) ?(ms|s|m|h|d)$/;
const hint = 'expected a duration such as 90s, 15m, 12h or 7d';

export const Duration = z.string(hint).regex(pattern, hint);
export type Duration = z.infer<typeof Duration>;

export function milliseconds(duration: Duration): number {
  const [, amount, unit] = pattern.exec(duration) ?? [];
  return Math.ceil(Number(amount) * millisecondsPer[unit as keyof typeof millisecondsPer]);
}
