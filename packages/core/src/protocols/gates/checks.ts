// The verifier of the gates protocol. A failed check becomes a finding, which stays open while the check fails.

import { draftFrom } from '../../findings/classification.ts';
import type { Finding, Proof } from '../../findings/finding.ts';
import { type CheckResult, idsAfter, type Ledger } from '../../review/ledger.ts';
import type { ReviewSpec } from '../../review/spec.ts';

const fingerprintOf = ({ name }: { name: string }) => `check:${name}`;

export const isFailedCheck = ({ fingerprint }: Finding): boolean => fingerprint.startsWith('check:');

export const latestChecks = ({ checks, fixes }: Ledger): CheckResult[] =>
  checks.filter(({ round }) => round === fixes.length);

/** The first changed file that the output names, or else the first changed file. */
function blamedPlace({ coverage }: Ledger, output: string) {
  const paths = coverage.filter(({ state }) => state !== 'excluded').map(({ path }) => path);
  const named = paths.find((path) => output.includes(path));
  const afterName = named ? output.slice(output.indexOf(named) + named.length) : '';
  const line = Number(/^[:(](\d+)/.exec(afterName)?.[1]) || 1;
  return { path: named ?? paths[0] ?? coverage[0]?.path ?? '', startLine: line, endLine: line };
}

function findingOf(ledger: Ledger, check: CheckResult, nextId: (prefix: string) => string): Finding {
  const draft = draftFrom(ledger, [
    {
      ...blamedPlace(ledger, check.output),
      side: 'new',
      anchored: true,
      inDiff: false,
      code: fingerprintOf(check),
      blob: null,
      id: nextId('V'),
      seat: 'verifier',
      model: 'checks',
      severity: 'HIGH',
      label: 'issue',
      category: 'check',
      claim: `The check "${check.name}" fails.`,
      quote: '',
      evidence: [],
      suggestion: null,
      evidenceClass: 'test-failure',
      confidence: 'high',
      settledRef: null,
    },
  ]);
  return { ...draft, id: nextId('C') };
}

const passingCheck: Proof = {
  status: 'proved',
  tests: [],
  detail: 'The check failed before, and passes with the fix.',
};

/**
 * A check that passes after a fix still goes to the reviewers, because the fix may have weakened the check. One that
 * passes with no edit is flaky, and its finding stays unresolved.
 */
function afterFix(finding: Finding, passes: boolean, { revision, fixes }: Ledger, { target }: ReviewSpec): Finding {
  if (!passes || revision === target.head) {
    return { ...finding, awaitsJudgment: false, proof: null, resolution: 'UNRESOLVED', resolvedIn: null };
  }
  return { ...finding, awaitsJudgment: true, proof: passingCheck, fixedInRound: finding.fixedInRound ?? fixes.length };
}

export function weighChecks(ledger: Ledger, spec: ReviewSpec): Ledger {
  const results = latestChecks(ledger);
  const required = new Set(spec.policy.checks.filter((check) => check.required).map(fingerprintOf));

  const findings = ledger.findings.flatMap((finding): Finding[] => {
    if (!isFailedCheck(finding)) return [finding];
    const status = results.find((check) => fingerprintOf(check) === finding.fingerprint)?.status;
    if (ledger.fixes.length > 0) return [afterFix(finding, status === 'passed', ledger, spec)];
    // This run replaces an earlier review's result, unless a required check could not run.
    return status === 'unavailable' && required.has(finding.fingerprint) ? [finding] : [];
  });
  const known = new Set(findings.map(({ fingerprint }) => fingerprint));
  const nextId = idsAfter(ledger);
  const failed = results.filter((check) => check.status === 'failed' && !known.has(fingerprintOf(check)));
  return { ...ledger, findings: [...findings, ...failed.map((check) => findingOf(ledger, check, nextId))] };
}
