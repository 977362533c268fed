// The ledger that a review starts from when earlier reviews have judged this content, or content like it.
import type { Reading } from '../findings/basis.ts';
import { carriedChallenge } from '../findings/challenges.ts';
import { isCoveredBy } from '../findings/classification.ts';
import { type Finding, fingerprinter, isOpen, prefixOf, reopened, stateOf, traceOf } from '../findings/finding.ts';
import { isSevere } from '../findings/severity.ts';
import { protocols } from '../protocols/index.ts';
import { withRunLapsed } from '../reproductions/trials.ts';
import { ruleOn } from '../review/gate.ts';
import { hasFinishedReading, idsAfter, type Ledger } from '../review/ledger.ts';
import type { ReviewSpec } from '../review/spec.ts';
import { acceptancesSetAside, wasSwayed, withDismissalThatCounts, withSway } from './acceptances.ts';
import { coverageThatHolds, type EarlierReview, findingHolds, resultHolds } from './still-holds.ts';

const isAlwaysJudgedAgain = (finding: Finding, { policy }: ReviewSpec) =>
  finding.class === 'CONTRADICTION' ||
  finding.resolution === 'REGRESSED' ||
  (isSevere(finding, policy) && finding.class !== 'INFO');

const originIn = (from: EarlierReview, finding: Finding, reopened: boolean): Finding['origin'] => ({
  review: from.id,
  id: finding.id,
  reopened,
  trace: traceOf(finding, from),
});

/** A finding as it was left, at its place in the new content. */
function moved(left: Finding, from: EarlierReview): Finding {
  const finding = withRunLapsed(left);
  const { path, lines } = from.comparison.placeOf(left);
  return {
    ...finding,
    path,
    ...lines,
    inDiff: lines?.inDiff ?? false,
    outdated: finding.anchored && lines === null,
    raisedInRound: 0,
    fixAttempts: 0,
    fixedInRound: null,
    // It is not run again if this content is the revision that it last ran on, as when a patch was applied.
    ...(finding.reproduction && {
      reproduction: { ...finding.reproduction, failedUnfixed: finding.reproduction.latest.result === 'fails' },
    }),
    origin: originIn(from, finding, false),
  };
}

function carried(finding: Finding, from: EarlierReview, spec: ReviewSpec): Finding {
  const placed = withDismissalThatCounts(moved(finding, from), spec);
  const kept = finding.challenge ? { ...placed, challenge: carriedChallenge(placed, spec) } : placed;
  const holds = findingHolds(finding, from, spec);
  const { blob, lines } = from.comparison.placeOf(finding);
  const wasOpen = isOpen(kept);
  if (holds && !(wasOpen && isAlwaysJudgedAgain(finding, spec))) return kept;
  // A remark whose lines are all there is nothing to judge again.
  if (wasOpen && !finding.awaitsJudgment && !isAlwaysJudgedAgain(finding, spec) && lines && !isEdited(kept, from))
    return kept;

  const again = reopened(kept, protocols[spec.protocol].classifies === true && lines !== null);
  return {
    ...again,
    // An upheld finding gets no second chance at a refutation while its file stands.
    verification: wasOpen && blob === finding.blob ? finding.verification : null,
    // A cure that is still in place may be named as the cure again.
    resolvedOn: finding.resolvedOn.filter((cure) => from.comparison.blobOf(cure.path) === cure.blob),
    origin: originIn(from, finding, !wasOpen || !isAlwaysJudgedAgain(finding, spec)),
  };
}

const isEdited = ({ path }: Finding, { comparison }: EarlierReview) => comparison.edited.includes(path);

/** Tells a repeat whose file was renamed in between, and so has another fingerprint. Null if dropping it could lose anything. */
function placeKeyOf(finding: Finding): string | null {
  const { anchored, outdated, reproduction, challenge, path, side, startLine, endLine, severity, claim } = finding;
  if (!anchored || outdated || reproduction || challenge) return null;
  return JSON.stringify([path, side, startLine, endLine, severity, claim, stateOf(finding), finding.class]);
}

/**
 * Two lines of descent can hold different defects on the same code, so only an exact repeat is left out, and what one of
 * them raised anew in lines that a person has dismissed in another.
 */
function carriedFindings(earlier: readonly EarlierReview[], spec: ReviewSpec): Finding[] {
  const descents = earlier.map((from) => from.ledger.findings.map((finding) => carried(finding, from, spec)));
  const dismissals = descents.map((findings) => findings.filter((finding) => stateOf(finding) === 'dismissed'));
  const [distinct, keyAt] = [new Map<string, Finding>(), new Map<string, string>()];
  for (const [index, findings] of descents.entries()) {
    for (const next of findings) {
      // What models have cleared can open again, and would then stand beside the dismissal.
      const asOpen = next.dismissal ? next : reopened(next, false);
      const covering = dismissals.map((dismissed) => dismissed.some((other) => isCoveredBy(asOpen, other)));
      if (covering.includes(true) && !covering[index]) continue;
      const place = placeKeyOf(next);
      const key = (place && keyAt.get(place)) || JSON.stringify([next.fingerprint, next.severity, next.claim]);
      if (place) keyAt.set(place, key);
      const newer = distinct.get(key);
      if (!newer || (stateOf(next) === 'dismissed' && stateOf(newer) !== 'dismissed')) distinct.set(key, next);
    }
  }
  return [...distinct.values()];
}

function withCarriedCoverage(ledger: Ledger, earlier: readonly EarlierReview[], spec: ReviewSpec): Ledger {
  // What reviewers said of these files never went through the matcher, so they are read again, but only once.
  const readAgain = new Set(earlier.flatMap((from) => (hasFinishedReading(from.ledger) ? from.spec.follows : [])));
  const unmatched = new Set(earlier.flatMap((from) => (readAgain.has(from.id) ? [] : from.ledger.unmatched)));
  const readIn = new Map<string, string>();
  const readings: Reading[] = [];
  // Reviewers are shown what was taken back since a reading, so the review with the least of that goes first.
  const edits = new Set(ledger.coverage.map(({ digest }) => digest));
  const editsGone = (from: EarlierReview) => from.ledger.coverage.filter(({ digest }) => !edits.has(digest)).length;
  for (const from of earlier.toSorted((a, b) => editsGone(a) - editsGone(b))) {
    const byFallback = new Set(from.ledger.readings?.flatMap(({ paths, byFallback }) => (byFallback ? paths : [])));
    const unread = ledger.coverage.filter(
      ({ path, state }) => state === 'pending' && !unmatched.has(path) && !readIn.has(path) && !byFallback.has(path),
    );
    const holding = coverageThatHolds(from, spec, unread);
    for (const path of holding.paths) readIn.set(path, from.id);
    const checkedIn = (reading: Reading) =>
      hasFinishedReading(from.ledger) ? from.id : (reading.checkedIn ?? from.id);
    readings.push(...holding.readings.map((reading) => ({ ...reading, checkedIn: checkedIn(reading) })));
  }
  const coverage = ledger.coverage.map((file): Ledger['coverage'][number] => {
    const reader = readIn.get(file.path);
    return reader ? { ...file, state: 'reviewed', reason: `unchanged since review ${reader}` } : file;
  });
  return { ...ledger, coverage, readings };
}

/** The files that differ from every content on which the carried findings were judged. */
function changedSince(earlier: readonly EarlierReview[]): string[] {
  const [first = [], ...rest] = earlier.flatMap(({ ledger, comparison }) =>
    ledger.findings.length > 0 ? [comparison.changed] : [],
  );
  const others = rest.map((paths) => new Set(paths));
  return first.filter((path) => others.every((paths) => paths.has(path)));
}

function patchLeftBehind({ id, spec, ledger }: EarlierReview, now: ReviewSpec): string[] {
  const hasWork = ledger.revision !== spec.target.head || ledger.granted.length > 0;
  if (!hasWork || spec.target.digest !== now.target.digest) return [];
  return [`The fix rounds of review ${id} stay with it, since other reviewers or findings have come in since.`];
}

/** Starts a follow-up from a blank ledger and the reviews that it follows, newest first. */
export function followUp(blank: Ledger, spec: ReviewSpec, earlier: readonly EarlierReview[]): Ledger {
  const findings = carriedFindings(earlier, spec);
  const nextFingerprint = fingerprinter([]);
  const nextId = idsAfter({ ...blank, findings });
  const seen = new Set<string>();
  const start = withSway(
    blank,
    earlier.flatMap(({ ledger }) => (wasSwayed(ledger, spec) ? [] : (ledger.swayedBy ?? []))),
  );
  return {
    ...(protocols[spec.protocol].readsDelta ? withCarriedCoverage(start, earlier, spec) : start),
    changedSince: changedSince(earlier),
    notes: [
      ...blank.notes,
      ...earlier.flatMap((from) => [
        ...patchLeftBehind(from, spec),
        ...acceptancesSetAside(from.id, from.ledger, spec),
      ]),
    ],
    findings: findings.map((finding) => {
      const id = seen.has(finding.id) ? nextId(prefixOf(finding.class)) : finding.id;
      seen.add(id);
      return { ...finding, id, fingerprint: nextFingerprint(finding.fingerprint) };
    }),
  };
}

type Adoption = NonNullable<ReviewSpec['adopts']>['as'];

const adoptionNotes: Record<Adoption, (id: string) => string> = {
  'fixed-revision': (id) => `This is exactly the fixed revision that review ${id} passed, so no model was asked.`,
  'same-patch': (id) =>
    `The change and what it rests on are unchanged since review ${id}, whose gate and decisions it keeps.`,
};

/** A review that expired or never finished has no result to keep. */
function keepsItsResult(from: EarlierReview, spec: ReviewSpec): boolean {
  const { gate, advisoryGate } = ruleOn(from.ledger, from.spec);
  const isFinal = (gate === 'pass' && advisoryGate === null) || gate === 'fail';
  const bears = (finding: Finding) => protocols[spec.protocol].blocks(finding, spec);
  return isFinal && from.ledger.decisions.at(-1)?.action !== 'expire' && resultHolds(from, spec, bears);
}

/** The ledger of a review that takes over an earlier one's result whole. Null if that result no longer holds. */
export function adopt(blank: Ledger, spec: ReviewSpec, from: EarlierReview, as: Adoption): Ledger | null {
  if (as === 'same-patch' && !keepsItsResult(from, spec)) return null;
  const {
    checks,
    findings,
    decisions,
    verdicts,
    readings = [],
    takenBack,
    resumedFrom,
    uncheckedFix,
    ...rest
  } = from.ledger;
  const reason = `judged in review ${from.id}`;
  // Checks ran on the whole revision, so they say nothing about another.
  const lastRun = as === 'fixed-revision' ? Math.max(0, ...checks.map(({ round }) => round)) : undefined;
  return {
    ...rest,
    adoptedFrom: from.id,
    revision: blank.revision,
    fixes: [],
    checks: checks.filter(({ round }) => round === lastRun).map((check) => ({ ...check, round: 0 })),
    coverage: blank.coverage.map((file) => (file.state === 'pending' ? { ...file, state: 'reviewed', reason } : file)),
    readings: as === 'fixed-revision' ? withFixRead(readings, from) : readings,
    findings: findings.map((finding) => moved(finding, from)),
    decisions: decisions.filter(({ action }) => ['approve', 'reject', 'dismiss'].includes(action)),
    verdicts: verdicts.slice(-1).map(({ verdict }) => ({ verdict, fixRounds: 0 })),
    notes: [...blank.notes, adoptionNotes[as](from.id)],
  };
}

/** Every reviewer read the patch in judging it, so the readings stand for the files as the patch leaves them. */
function withFixRead(readings: readonly Reading[], { ledger, comparison }: EarlierReview): Reading[] {
  const edited = new Set(ledger.fixes.flatMap(({ workUnits }) => workUnits.flatMap(({ paths }) => paths)));
  const patched = readings.map(({ basis, ...reading }) => {
    const files = basis.files.map(({ path, digest }) => ({
      path,
      digest: edited.has(path) || path === '' ? comparison.digestOf(path) : digest,
    }));
    return { ...reading, basis: { ...basis, files } };
  });
  const read = new Set(ledger.coverage.map(({ path }) => path));
  const basis = { revision: ledger.revision, files: [], searches: [] };
  const byFallback = ledger.answers?.some(({ step, inPlaceOf }) => step === 'rejudge' && inPlaceOf);
  return [
    ...patched,
    { paths: [...edited].filter((path) => !read.has(path)), basis },
    ...(byFallback ? [{ paths: [...edited], basis, byFallback }] : []),
  ];
}
