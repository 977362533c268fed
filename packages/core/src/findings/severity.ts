import * as z from 'zod';

/** Worst first. */
export const Severity = z.enum(['CRITICAL', 'HIGH', 'MEDIUM', 'LOW', 'INFO']);
export type Severity = z.infer<typeof Severity>;

type Rated = { severity: Severity };

export const isSevere = ({ severity }: Rated): boolean => severity === 'CRITICAL' || severity === 'HIGH';

export const worstFirst = (a: Rated, b: Rated): number =>
  Severity.options.indexOf(a.severity) - Severity.options.indexOf(b.severity);

export const worstSeverity = (rated: readonly Rated[]): Severity => rated.toSorted(worstFirst)[0]?.severity ?? 'INFO';
