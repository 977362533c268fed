import { type Anchor, type Finding, fingerprinter, isOpen, prefixOf, stateOf } from './finding.ts';
import { type Coverage, idsAfter, type Ledger } from './ledger.ts';
import { isSevere } from './severity.ts';

/** How an earlier finding stands in the content that is now under review. */
export interface Whereabouts {
  /** Its file is as it was, or has the same edit on a newer base. */
  fileUnchanged: boolean;
  blob: string | null;
  /** Where its quoted lines are now; null if they were edited or removed. */
  lines: Pick<Anchor, 'startLine' | 'endLine' | 'inDiff'> | null;
  /** Every file that its resolution rests on is as it was when it was judged. */
  fixPresent: boolean;
}

export interface Predecessor {
  id: string;
  ledger: Ledger;
  /** Whether its seats, rules and focus were the same, so that its reading counts for this review. */
  readAlike: boolean;
  whereabouts: ReadonlyMap<Finding, Whereabouts>;
}

function holds(finding: Finding, now: Whereabouts): boolean {
  if (finding.awaitsJudgment) return false;
  switch (stateOf(finding)) {
    case 'dismissed':
      return now.fileUnchanged || now.lines !== null;
    case 'resolved':
      return now.fixPresent;
    case 'refuted':
      return now.fileUnchanged;
    case 'open':
      return now.fileUnchanged && !mustBeJudgedAgain(finding);
  }
}

const mustBeJudgedAgain = (finding: Finding) =>
  finding.class === 'CONTRADICTION' ||
  finding.resolution === 'REGRESSED' ||
  (isSevere(finding) && finding.class !== 'INFO');

function carried(finding: Finding, from: Predecessor): Finding {
  const now = from.whereabouts.get(finding) ?? { fileUnchanged: false, blob: null, lines: null, fixPresent: false };
  const inherited: Finding = {
    ...finding,
    ...now.lines,
    inDiff: now.lines?.inDiff ?? false,
    blob: now.fileUnchanged ? now.blob : finding.blob,
    raisedInRound: 0,
    fixAttempts: 0,
    fixedInRound: null,
    origin: { review: from.id, id: finding.id, reopened: false },
  };
  if (holds(finding, now)) return inherited;
  return {
    ...inherited,
    awaitsJudgment: true,
    judgments: [],
    resolution: null,
    resolutionNote: null,
    resolvedIn: null,
    resolvedOn: [],
    proof: null,
    dismissal: null,
    // An upheld finding gets no second chance at a refutation while its file stands.
    verification: now.fileUnchanged ? finding.verification : null,
    origin: { review: from.id, id: finding.id, reopened: !isOpen(finding) || !mustBeJudgedAgain(finding) },
  };
}

function inheritedCoverage(ledger: Ledger, predecessors: readonly Predecessor[]): Coverage[] {
  const readIn = new Map<string, string>();
  for (const { id, ledger: earlier } of predecessors.filter(({ readAlike }) => readAlike).toReversed()) {
    for (const file of earlier.coverage) if (file.state === 'reviewed') readIn.set(file.digest, id);
  }
  // What reviewers said of these files never went through the matcher, so they are read again.
  const unmatched = new Set(predecessors.flatMap(({ ledger: earlier }) => earlier.unmatched));
  return ledger.coverage.map((file) => {
    const reader = readIn.get(file.digest);
    if (file.state !== 'pending' || !reader || unmatched.has(file.path)) return file;
    return { ...file, state: 'reviewed', reason: `unchanged since review ${reader}` };
  });
}

function changedSince(ledger: Ledger, predecessors: readonly Predecessor[]): string[] {
  const digests = (coverage: readonly Coverage[]) => new Map(coverage.map(({ path, digest }) => [path, digest]));
  const now = digests(ledger.coverage);
  const earlier = predecessors
    .filter((from) => from.ledger.findings.length > 0)
    .map((from) => digests(from.ledger.coverage));
  const paths = new Set(earlier.flatMap((then) => [...now.keys(), ...then.keys()]));
  return [...paths].filter((path) => earlier.every((then) => then.get(path) !== now.get(path)));
}

/** Starts a follow-up's ledger from its predecessors, newest first. */
export function inherit(ledger: Ledger, predecessors: readonly Predecessor[], readsDelta: boolean): Ledger {
  // Two lines of descent can hold different defects on the same code, so only an exact repeat is left out.
  const distinct = new Map<string, Finding>();
  for (const from of predecessors) {
    for (const finding of from.ledger.findings) {
      const key = JSON.stringify([finding.fingerprint, finding.severity, finding.claim]);
      if (!distinct.has(key)) distinct.set(key, carried(finding, from));
    }
  }
  const findings = [...distinct.values()];
  const nextFingerprint = fingerprinter([]);
  const nextId = idsAfter({ ...ledger, findings });
  const seen = new Set<string>();
  return {
    ...ledger,
    coverage: readsDelta ? inheritedCoverage(ledger, predecessors) : ledger.coverage,
    changedSince: changedSince(ledger, predecessors),
    findings: findings.map((finding) => {
      const id = seen.has(finding.id) ? nextId(prefixOf(finding.class)) : finding.id;
      seen.add(id);
      return { ...finding, id, fingerprint: nextFingerprint(finding.fingerprint) };
    }),
  };
}

/** The ledger of a review whose exact content an earlier review has already judged. */
export function adopt(ledger: Ledger, from: Pick<Predecessor, 'id' | 'ledger'>, note: string): Ledger {
  const reason = `judged in review ${from.id}`;
  const lastRun = Math.max(0, ...from.ledger.checks.map(({ round }) => round));
  return {
    ...from.ledger,
    revision: ledger.revision,
    fixes: [],
    checks: from.ledger.checks.filter(({ round }) => round === lastRun).map((check) => ({ ...check, round: 0 })),
    coverage: ledger.coverage.map((file) => (file.state === 'pending' ? { ...file, state: 'reviewed', reason } : file)),
    findings: from.ledger.findings.map((finding) => ({
      ...finding,
      raisedInRound: 0,
      fixedInRound: null,
      origin: { review: from.id, id: finding.id, reopened: false },
    })),
    decisions: from.ledger.decisions.filter(({ action }) => action === 'approve' || action === 'dismiss'),
    verdicts: from.ledger.verdicts.slice(-1).map(({ verdict }) => ({ verdict, fixRounds: 0 })),
    notes: [...ledger.notes, note],
  };
}
