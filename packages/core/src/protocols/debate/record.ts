// What a debate keeps in the ledger beside its findings.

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
