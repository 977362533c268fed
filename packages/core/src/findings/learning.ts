import * as z from 'zod';
import type { Ledger } from '../review/ledger.ts';
import { Confidence } from './finding.ts';

export const Learning = z.object({
  review: z.string(),
  finding: z.string(),
  category: z.string(),
  component: z.string(),
  problem: z.string(),
  rootCause: z.array(z.string()),
  resolution: z.string(),
  prevention: z.array(z.string()).describe('The regression tests that were added'),
  verification: z.string(),
  confidence: Confidence,
});
export type Learning = z.infer<typeof Learning>;

/** The findings that were confirmed, and that this review rather than an earlier one saw resolved. */
export function learningsOf(review: string, ledger: Ledger): Learning[] {
  const units = ledger.fixes.flatMap((fix) => fix.workUnits);
  return ledger.findings
    .filter((finding) => finding.class === 'CONFIRMED' && finding.resolvedIn === review)
    .map((finding) => ({
      review,
      finding: finding.id,
      category: finding.category,
      component: finding.path,
      problem: finding.claim,
      rootCause: finding.evidence,
      resolution: units.findLast((unit) => unit.findingId === finding.id)?.summary ?? 'Fixed by the author.',
      prevention: finding.proof?.tests ?? [],
      verification: finding.proof?.status === 'proved' ? finding.proof.detail : 'Every reviewer judged it resolved.',
      confidence: finding.proof?.status === 'proved' ? 'high' : 'medium',
    }));
}
