// What each protocol keeps in the ledger beside its findings.
import type { Finding, Lines } from '../finding.ts';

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

export interface GatesRecord {
  /** The seats that read all of the change. */
  finished: string[];
  questions: { seat: string; question: string }[];
  /** Kept apart from the findings, since there is nothing in it to fix or to judge again. */
  praise: (Lines & { claim: string })[];
}

export const debateLabels = ['critical', 'major', 'minor', 'nitpick'] as const;
export type DebateLabel = (typeof debateLabels)[number];

/** What one reviewer says of one finding in cross-review. */
export interface Stance {
  id: string;
  seat: string;
  stance: 'AGREE' | 'DISAGREE';
  severity: DebateLabel;
  evidence: string[];
}

export interface Disagreement {
  id: string;
  iteration: number;
  stances: Stance[];
  resolved: boolean;
  outcome: string;
}

export interface DebateRecord {
  iteration: number;
  /** The findings reported in this iteration. */
  fresh: string[];
  stances: Stance[];
  disagreements: Disagreement[];
  /** Whether this iteration has had its synthesis. */
  concluded: boolean;
}

export interface PanelRecord {
  jurorFailure: string | null;
}
