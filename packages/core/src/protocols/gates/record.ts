import type { Lines } from '../../findings/finding.ts';

/** What gates keeps in the ledger beside its findings. */
export interface GatesRecord {
  /** The seats that read all of the change. */
  finished: string[];
  questions: { seat: string; question: string }[];
  /** Kept apart from the findings, since there is nothing in it to fix or to judge again. */
  praise: (Lines & { claim: string })[];
}
