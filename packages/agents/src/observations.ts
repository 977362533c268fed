import { type ChangedFile, type Seat, type Statements, shownModel } from '@tribunal/core';
import type { Docket } from './docket.ts';
import type { QuotedPlace } from './reply-schema.ts';

type Observed = Statements['observations'][number];

/** What a step knows of a finding. The rest has defaults. */
export type Reported = QuotedPlace & Pick<Observed, 'severity' | 'claim'> & Partial<Omit<Observed, keyof QuotedPlace>>;

export function tooMany(docket: Docket, findings: readonly unknown[]): string[] {
  const most = docket.brief.limits.findingsPerReply;
  return findings.length > most ? [`it has ${findings.length} findings, and limits.findingsPerReply is ${most}`] : [];
}

/** Anchors each finding by its quote, and only then masks the secrets that the quote may hold. */
export async function observe(
  docket: Docket,
  seat: Seat,
  reported: readonly Reported[],
  shown: readonly ChangedFile[],
): Promise<Observed[]> {
  const prose = await docket.redact(
    reported.map(({ claim, quote, evidence = [], suggestion = null }) => ({ claim, quote, evidence, suggestion })),
  );
  const observations: Observed[] = [];
  for (const [index, finding] of reported.entries()) {
    observations.push({
      seat: seat.id,
      model: shownModel(seat.model),
      label: null,
      evidence: [],
      suggestion: null,
      evidenceClass: 'probabilistic',
      confidence: 'medium',
      settledRef: null,
      ...finding,
      category: (finding.category ?? 'other').trim().toLowerCase().slice(0, 40),
      ...prose[index],
      ...(await docket.anchor(finding, shown)),
    });
  }
  return observations;
}
