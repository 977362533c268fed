import { createHash } from 'node:crypto';

/** The SHA-256 of some values, as hex. */
export const digestOf = (...values: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(values)).digest('hex');
