import { type ChangedFile, type Seat, type Statements, shownModel } from '@tribunal/core';
import type { QuotedPlace, WrittenScript } from './reply-schema.ts';
import { scriptOf } from './reproduction-script.ts';
import type { StepContext } from './step-context.ts';

type Observed = Statements['observations'][number];

/** What a step knows of a finding. The rest has defaults. */
export type Reported = QuotedPlace &
  Pick<Observed, 'severity' | 'claim'> &
  Partial<Omit<Observed, keyof QuotedPlace>> & { remedy?: string | null; reproduction?: WrittenScript };

export function tooMany(context: StepContext, findings: readonly unknown[]): string[] {
  const most = context.spec.limits.findingsPerReply;
  return findings.length > most ? [`it has ${findings.length} findings, and limits.findingsPerReply is ${most}`] : [];
}

/** Anchors each finding by its quote, and only then masks the secrets that the quote may hold. */
export async function observe(
  context: StepContext,
  seat: Seat,
  reported: readonly Reported[],
  shown: readonly ChangedFile[],
): Promise<Observed[]> {
  const prose = await context.redact(
    reported.map(({ claim, quote, evidence = [], remedy, suggestion = remedy || null }) => ({
      claim,
      quote,
      evidence,
      suggestion,
    })),
  );
  const pathOf = await context.resolvePaths(reported.map(({ path }) => path));
  const observations: Observed[] = [];
  for (const [index, { remedy, reproduction, ...finding }] of reported.entries()) {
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
      ...(await scriptOf(context, seat, reproduction)),
      ...(await context.anchor({ ...finding, path: pathOf(finding.path) }, shown)),
    });
  }
  return observations;
}
