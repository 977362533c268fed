// The outcome of one case's review.
import type { CheckResult, Proof, Review, ReviewFinding } from '@tribunal/core';
import type { KnownDefect } from './case.ts';
import { type CreditedFinding, credit, creditByPlace } from './credit.ts';

/** The fix round that an evaluation grants. */
export interface GrantedFix {
  findings: ReviewFinding[];
  /** Only then does the case's test judge the fixer: it fails while any defect is left, and a clean change passes anyway. */
  coversEveryDefect: boolean;
}

/** For the confirmed findings that block or are known defects. Null if none blocks, as the review then need not wait. */
export function grantFor({ findings }: Pick<Review, 'findings'>, known: readonly KnownDefect[]): GrantedFix | null {
  const defectsOf = ({ observations }: ReviewFinding) => observations.flatMap((said) => creditByPlace(said, known));
  const granted = findings.filter(
    (finding) => finding.class === 'CONFIRMED' && (finding.blocking || defectsOf(finding).length > 0),
  );
  if (!granted.some(({ blocking }) => blocking)) return null;
  const covered = new Set(granted.flatMap(defectsOf));
  return { findings: granted, coversEveryDefect: known.length > 0 && covered.size === known.length };
}

export type TestRun = Pick<CheckResult, 'status' | 'output'>;

export interface FixResult {
  /** Why the round did not run to its end, in which case it is not counted. */
  failure: string | null;
  fixes: { finding: string; resolved: boolean; proof: Proof['status'] | 'no edit'; detail: string }[];
  /** The case's own test on the patch. Null if it has none, or if the round was not for every known defect. */
  hiddenTest: TestRun | null;
}

interface Case {
  name: string;
  labels: string;
  defects: KnownDefect[];
}

export type CaseOutcome = Case & { review: string | null } & (
    | { state: 'scored'; findings: CreditedFinding[]; fixing: FixResult | null }
    | { state: 'incomplete'; reason: string }
  );

/** Why a review does not show what its reviewers would find. An advisory policy's gate hides that, so it is not asked. */
export function whyUnscorable(review: Review, defects: readonly KnownDefect[] = []): string | null {
  if (review.failures.length > 0) return review.failures.join(' ');
  if (review.status === 'cancelled' || review.verdict === null || review.verdict === 'INCOMPLETE') {
    return review.reason ?? 'The review reached no verdict.';
  }
  const places = new Set(defects.flatMap((defect) => defect.places.map(({ path }) => path)));
  const unread = review.coverage.find(({ path, state }) => state !== 'reviewed' && places.has(path));
  return unread ? `${unread.path} holds a known defect, but was ${unread.state}: ${unread.reason}` : null;
}

/** `first` is the review at its first verdict, before any fix has touched its findings. */
export function outcomeOf({ name, labels, defects }: Case, first: Review, fixing: FixResult | null): CaseOutcome {
  const common = { name, labels, defects, review: first.id };
  const reason = whyUnscorable(first, defects);
  if (reason) return { ...common, state: 'incomplete', reason };
  return {
    ...common,
    state: 'scored',
    findings: credit(first.findings, (said) => creditByPlace(said, defects)),
    fixing,
  };
}

/** What became of each granted finding. */
export function fixesIn(last: Review, { findings }: GrantedFix): FixResult['fixes'] {
  return findings.map(({ id, fingerprint }) => {
    const { resolution, proof } = last.findings.find((finding) => finding.fingerprint === fingerprint) ?? {};
    const refusal = last.fixes.flatMap(({ refused }) => refused).find(({ findingId }) => findingId === id);
    return {
      finding: id,
      resolved: resolution === 'RESOLVED',
      proof: proof?.status ?? 'no edit',
      detail: proof?.detail ?? refusal?.reason ?? 'The fixer offered no edit.',
    };
  });
}
