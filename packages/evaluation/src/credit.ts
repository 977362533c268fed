import { type Finding, type Observation, overlaps } from '@tribunal/core';
import { maxBy, uniq } from 'es-toolkit';
import type { KnownDefect, Place } from './case.ts';

/** Twice what reviewers are asked to quote. A longer quote gets no credit, since it could cover a defect by chance. */
const longestQuote = 10;

const length = ({ startLine, endLine }: Pick<Place, 'startLine' | 'endLine'>) => endLine - startLine + 1;

/** The lines that two places share, out of the lines that either has. */
function closeness(a: Place, b: Place): number {
  if (a.side !== b.side || !overlaps(a, b)) return 0;
  const shared = length({ startLine: Math.max(a.startLine, b.startLine), endLine: Math.min(a.endLine, b.endLine) });
  return shared / (length(a) + length(b) - shared);
}

/** The one defect whose place an observation's quote fits best, if it touches any. Wording plays no part. */
export function creditByPlace(observation: Place & Pick<Observation, 'anchored'>, known: readonly KnownDefect[]) {
  if (!observation.anchored || length(observation) > longestQuote) return [];
  const fits = known.flatMap(({ id, places }) => places.map((place) => ({ id, fit: closeness(observation, place) })));
  const best = maxBy(fits, (candidate) => candidate.fit);
  return best && best.fit > 0 ? [best.id] : [];
}

/** What one reviewer said, and the known defects that it is credited with. */
export type CreditedClaim = Pick<
  Observation,
  'id' | 'seat' | 'severity' | 'anchored' | 'path' | 'startLine' | 'endLine' | 'claim'
> & { defects: string[] };

export interface CreditedFinding extends Pick<Finding, 'id' | 'class' | 'severity'> {
  verification: NonNullable<Finding['verification']>['result'] | null;
  claims: CreditedClaim[];
  /** The seats that examined the same behaviour and found it correct. */
  clearedBy: string[];
}

export function credit(findings: readonly Finding[], defectsOf: (said: Observation) => string[]): CreditedFinding[] {
  return findings.map((finding) => ({
    id: finding.id,
    class: finding.class,
    severity: finding.severity,
    verification: finding.verification?.result ?? null,
    claims: finding.observations.map((observation) => {
      const { id, seat, severity, anchored, path, startLine, endLine, claim } = observation;
      return { id, seat, severity, anchored, path, startLine, endLine, claim, defects: defectsOf(observation) };
    }),
    clearedBy: finding.clearances.map(({ seat }) => seat),
  }));
}

export const defectsIn = ({ claims }: CreditedFinding): string[] => uniq(claims.flatMap(({ defects }) => defects));
