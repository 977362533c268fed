// What lenses keeps in the ledger beside its findings.
import type { Finding } from '../../findings/finding.ts';

export const lensVerdicts = ['CONFIRMED', 'CONFIRMED-WITH-CHANGES', 'REFUTED'] as const;
export const assessments = ['HOLDS', 'ASSERTED', 'FAILS'] as const;

/** Something that the artifact states, as one lens assessed it. */
export interface ArtifactClaim {
  id: string;
  /** Null for the artifact's conclusion, which is put to the verifier whatever the lenses say. */
  seat: string | null;
  claim: string;
  assessment: (typeof assessments)[number];
  verification?: Pick<NonNullable<Finding['verification']>, 'result' | 'evidence'>;
}

export interface LensReport {
  seat: string;
  summary: string;
  alternative: string | null;
  /** Whether the artifact weighs options against each other. */
  comparison: boolean;
}

export interface JudgeRuling {
  verdict: (typeof lensVerdicts)[number];
  headline: string;
  mustFix: string[];
  openQuestions: string[];
  dissent: string[];
  choice: string | null;
  report: string;
}

export interface LensesRecord {
  reports: LensReport[];
  claims: ArtifactClaim[];
  ruling?: JudgeRuling;
}
