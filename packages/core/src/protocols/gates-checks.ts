// The verifier of the gates protocol. A failed check is a finding, which only the check itself can resolve.
import type { Brief } from '../brief.ts';
import { draftFrom } from '../classification.ts';
import type { Finding } from '../finding.ts';
import { type CheckResult, idsAfter, type Ledger } from '../ledger.ts';

const fingerprintOf = ({ name }: { name: string }) => `check:${name}`;

export const isFailedCheck = ({ fingerprint }: Finding): boolean => fingerprint.startsWith('check:');

export const latestChecks = ({ checks, fixes }: Ledger): CheckResult[] =>
  checks.filter(({ round }) => round === fixes.length);

/** The first changed file that the output names, or else the first changed file. */
function blamedPlace({ coverage }: Ledger, output: string) {
  const paths = coverage.filter(({ state }) => state !== 'excluded').map(({ path }) => path);
  const named = paths.find((path) => output.includes(path));
  const line = Number((named && /^[:(](\d+)/.exec(output.slice(output.indexOf(named) + named.length))?.[1]) || 1);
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

export function weighChecks(ledger: Ledger, { policy }: Pick<Brief, 'policy'>, review: string): Ledger {
  const round = ledger.fixes.length;
  const results = latestChecks(ledger);
  const statusOf = ({ fingerprint }: Finding) => results.find((check) => fingerprintOf(check) === fingerprint)?.status;
  const required = new Set(policy.checks.filter((check) => check.required).map(fingerprintOf));

  const findings = ledger.findings.flatMap((finding): Finding[] => {
    if (!isFailedCheck(finding)) return [finding];
    // An earlier review's measurement gives way to this one's, unless there could be none.
    if (round === 0) return statusOf(finding) === 'unavailable' && required.has(finding.fingerprint) ? [finding] : [];
    const judged = { ...finding, awaitsJudgment: false, proof: null };
    return statusOf(finding) === 'passed'
      ? [{ ...judged, resolution: 'RESOLVED', resolvedIn: review, fixedInRound: finding.fixedInRound ?? round }]
      : [{ ...judged, resolution: 'UNRESOLVED', resolvedIn: null }];
  });
  const known = new Set(findings.map(({ fingerprint }) => fingerprint));
  const nextId = idsAfter(ledger);
  const failed = results.filter((check) => check.status === 'failed' && !known.has(fingerprintOf(check)));
  return { ...ledger, findings: [...findings, ...failed.map((check) => findingOf(ledger, check, nextId))] };
}
