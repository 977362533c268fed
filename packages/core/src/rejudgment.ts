import { type Finding, findingFrom, type Judgment, type Resolution } from './finding.ts';
import { amendFindings, idsAfter, type Ledger } from './ledger.ts';
import type { Policy } from './policy.ts';

export interface Rejudgment {
  review: string;
  judgments: ReadonlyMap<string, readonly Judgment[]>;
  /** Every one of these must answer RESOLVED in this round. */
  seats: readonly string[];
  policy: Pick<Policy, 'requireProof'>;
  /** A file's object id in the revision that was judged. */
  blobOf(path: string): string | null;
}

function agreed(judgments: readonly Judgment[], seats: readonly string[]): Resolution {
  if (judgments.some(({ status }) => status === 'REGRESSED')) return 'REGRESSED';
  const resolvedBy = new Set(judgments.filter(({ status }) => status === 'RESOLVED').map(({ seat }) => seat));
  const unanimous =
    seats.every((seat) => resolvedBy.has(seat)) && judgments.every(({ status }) => status === 'RESOLVED');
  return unanimous && seats.length > 0 ? 'RESOLVED' : 'UNRESOLVED';
}

/** Whether a sentence names this very path, and not one that begins or ends like it. */
function mentions(sentence: string, path: string): boolean {
  const [first = '', ...afters] = sentence.split(path);
  const befores = [first, ...afters];
  return afters.some((after, index) => !/[\w.-]$|[\w-]\/$/.test(befores[index] ?? '') && !/^([\w/-]|\.\w)/.test(after));
}

function citedChanges(judgments: readonly Judgment[], changedPaths: readonly string[]): string[][] {
  return judgments.map(({ evidence }) => changedPaths.filter((path) => evidence.some((line) => mentions(line, path))));
}

/** The facts that outweigh any number of reviewers saying RESOLVED. */
function objection(finding: Finding, judgments: readonly Judgment[], ledger: Ledger, round: Rejudgment) {
  if (finding.fixedInRound === null) {
    const untouched = round.blobOf(finding.path) === finding.blob;
    const explained = citedChanges(judgments, ledger.changedSince).every((paths) => paths.length > 0);
    return untouched && !explained ? 'Its file is unchanged, and no changed file was named as the cure.' : null;
  }
  if (ledger.revision === ledger.fixes[0]?.baseRevision) return 'The fixes undo each other.';
  const broken = ledger.fixes.at(-1)?.brokenChecks ?? [];
  if (broken.length > 0) return `The fix breaks ${broken.join(', ')}.`;
  if (round.policy.requireProof && finding.proof?.status !== 'proved')
    return 'Policy requires a test that proves the fix.';
  return null;
}

/** The files that a resolution rests on. A later review inherits it only while they stand as they are. */
function restingOn(finding: Finding, judgments: readonly Judgment[], ledger: Ledger, round: Rejudgment) {
  const edited = ledger.fixes
    .flatMap((fix) => fix.workUnits)
    .filter((unit) => unit.findingId === finding.id)
    .flatMap((unit) => unit.paths.filter((path) => !unit.tests.includes(path)));
  const cited = finding.fixedInRound === null ? citedChanges(judgments, ledger.changedSince).flat() : [];
  const paths = new Set([finding.path, ...edited, ...cited]);
  return [...paths].map((path) => ({ path, blob: round.blobOf(path) }));
}

export function withJudgments(ledger: Ledger, round: Rejudgment): Ledger {
  return amendFindings(ledger, (finding) => {
    if (!finding.awaitsJudgment) return undefined;
    const judgments = round.judgments.get(finding.id) ?? [];
    const opinion = agreed(judgments, round.seats);
    const overruled = opinion === 'RESOLVED' ? objection(finding, judgments, ledger, round) : null;
    const resolution = overruled ? 'UNRESOLVED' : opinion;
    return {
      awaitsJudgment: false,
      // The file as it was when the defect was last known to be in what was submitted.
      blob: finding.fixedInRound === null && resolution !== 'RESOLVED' ? round.blobOf(finding.path) : finding.blob,
      judgments: [...finding.judgments, ...judgments],
      resolution,
      resolutionNote: overruled,
      resolvedIn: resolution === 'RESOLVED' ? round.review : null,
      resolvedOn: resolution === 'RESOLVED' ? restingOn(finding, judgments, ledger, round) : [],
    };
  });
}

/** Keeps, as INFO, what re-judges noticed outside the fix. Re-judgment is not a second review, so it blocks nothing. */
export function withAsides(ledger: Ledger): Ledger {
  const nextId = idsAfter(ledger);
  const known = new Set(ledger.findings.map(({ code }) => code));
  const findings = [...ledger.findings];
  for (const observation of ledger.observations) {
    if (known.has(observation.code)) continue;
    known.add(observation.code);
    const resolutionNote = `Reported as ${observation.severity} in re-judgment, but not caused by the fix.`;
    const aside = {
      id: nextId('I'),
      class: 'INFO',
      severity: 'INFO',
      raisedInRound: ledger.fixes.length,
      resolutionNote,
    } as const;
    findings.push(findingFrom([observation], aside));
  }
  return { ...ledger, findings, observations: [] };
}
