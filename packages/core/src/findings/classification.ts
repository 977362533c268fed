import type { Policy } from '../config/policy.ts';
import { nowPasses } from '../reproductions/reproduction.ts';
import { idsAfter, type Ledger } from '../review/ledger.ts';
import { type Cluster, clustersOf, confirmingSeats, type MatchGroup } from './clusters.ts';
import {
  type Finding,
  type FindingClass,
  findingFrom,
  fingerprinter,
  isOpen,
  type Observation,
  overlaps,
  prefixOf,
  stateOf,
} from './finding.ts';
import { fromHigh, isSevere, type Threshold, worstFirst, worstSeverity } from './severity.ts';

function classOf({ observations, contradicted }: Cluster, agreement: number): FindingClass {
  if (worstSeverity(observations) === 'INFO') return 'INFO';
  if (contradicted) return 'CONTRADICTION';
  return confirmingSeats(observations) >= agreement ? 'CONFIRMED' : 'SUSPECT';
}

/**
 * Turns every unclassified observation into a finding of one of the four classes. A severe finding that reviewers agree
 * on still needs the verifier if too few of them rate it severe, or if it came up during a re-judgment.
 */
export function classify(
  ledger: Ledger,
  groups: readonly MatchGroup[],
  policy: Pick<Policy, 'agreement' | 'blockAt'>,
  duringRejudgment = ledger.fixes.length > 0,
): Ledger {
  const { agreement } = policy;
  const drafts = clustersOf(ledger, groups, agreement).map((cluster) => {
    const { observations, clearances } = cluster;
    const given = { id: '', class: classOf(cluster, agreement), clearances, raisedInRound: ledger.fixes.length };
    const draft = findingFrom(observations, given);
    const severe = observations.filter((said) => isSevere(said, policy));
    const lacksAgreement = duringRejudgment || confirmingSeats(severe) < agreement;
    return isConfirmedSevere(draft, policy) && lacksAgreement ? { ...draft, needsVerification: true } : draft;
  });
  return enterFindings(ledger, drafts, policy);
}

const isConfirmedSevere = (finding: Finding, threshold: Threshold) =>
  finding.class === 'CONFIRMED' && isSevere(finding, threshold) && !finding.needsVerification;

const weight = (finding: Finding) =>
  ['INFO', 'SUSPECT', 'CONFIRMED', 'CONTRADICTION'].indexOf(finding.class ?? '') -
  (finding.needsVerification ? 0.5 : 0);

/**
 * Whether a new finding can be a repeat of an earlier one at the same place. Sharing lines does not make two defects
 * one, so a less severe report is a finding of its own, and so is one of a weaker class on lines that have changed. Any
 * report can repeat a dismissed finding.
 */
function mayRepeat(draft: Finding, earlier: Finding): boolean {
  if (!isOpen(draft)) return false;
  if (stateOf(earlier) === 'dismissed') return true;
  // Protocols with no classes have no matcher to tell two defects apart, so they never link to a refuted finding.
  if (stateOf(earlier) === 'refuted' && draft.class === null) return false;
  // It would inherit a reproduction that passes, which judges would take for its cure.
  if (stateOf(earlier) !== 'refuted' && nowPasses(earlier)) return false;
  return worstFirst(draft, earlier) <= 0 && !(earlier.outdated && weight(draft) < weight(earlier));
}

/** A repeat needs overlapping lines, and the same category or a `settledRef`. The claim's wording is not compared. */
function isRepeatOf(draft: Finding, earlier: Finding): boolean {
  if (!mayRepeat(draft, earlier)) return false;
  const cited = draft.observations.some(({ settledRef }) => settledRef === earlier.id);
  const samePlace = draft.anchored && earlier.anchored && draft.side === earlier.side && overlaps(draft, earlier);
  // What was settled is those very lines. A finding that reaches beyond them, or is about a fix, is a new one.
  const within = draft.raisedInRound === 0 && draft.startLine >= earlier.startLine && draft.endLine <= earlier.endLine;
  const settled = stateOf(earlier) === 'dismissed' || stateOf(earlier) === 'refuted';
  return samePlace && (cited || draft.category === earlier.category) && (within || !settled);
}

const wordingOf = ({ seat, claim, script }: Observation) => JSON.stringify([seat, claim, script?.digest]);

/** Merges a repeated report into the earlier finding. An open finding keeps the stronger of the two classes. */
function continuation(draft: Finding, earlier: Finding, threshold: Threshold): Finding {
  const { fingerprint, origin, fixAttempts, fixedInRound, judgments, proof, raisedInRound } = earlier;
  // A finding is challenged once, however often it is reported.
  const challenge = earlier.challenge && { challenge: earlier.challenge };
  const history = { ...challenge, fingerprint, fixAttempts, fixedInRound, judgments, proof, raisedInRound };
  if (stateOf(earlier) === 'dismissed' || stateOf(earlier) === 'refuted') {
    return { ...draft, ...challenge, fingerprint, origin: origin && { ...origin, reopened: true } };
  }
  const stronger = weight(earlier) > weight(draft) ? earlier : draft;
  const needsVerification =
    stronger.class === 'CONFIRMED' &&
    isSevere(draft, threshold) &&
    ![draft, earlier].some((finding) => isConfirmedSevere(finding, threshold));
  // Earlier observations are kept, because they may describe another defect on the same lines that judges must see.
  const repeated = new Set(draft.observations.map(wordingOf));
  const observations = [
    ...draft.observations,
    ...earlier.observations.filter((said) => !repeated.has(wordingOf(said))),
  ];
  return {
    ...draft,
    ...history,
    id: stronger.class === earlier.class ? earlier.id : '',
    class: stronger.class,
    needsVerification,
    ...(earlier.reproduction && { reproduction: earlier.reproduction }),
    ...(earlier.agreement && { agreement: earlier.agreement }),
    observations,
    sources: stronger === earlier ? observations.map(({ id }) => id) : draft.sources,
    verification:
      stronger.class === 'SUSPECT' || stronger.class === null || needsVerification ? earlier.verification : null,
    resolution: earlier.resolution === 'REGRESSED' ? 'REGRESSED' : 'UNRESOLVED',
    origin: origin && { ...origin, reopened: origin.reopened || !isOpen(earlier) },
  };
}

/**
 * A dismissal holds unless the finding came back graver. A refutation holds only against the same report of the same
 * content: a reviewer who raises it again after a push may have seen what the verifier could not.
 */
function staysSettled(draft: Finding, earlier: Finding, { revision }: Ledger): boolean {
  if (worstFirst(draft, earlier) < 0) return false;
  if (stateOf(earlier) === 'dismissed') return true;
  return stateOf(earlier) === 'refuted' && earlier.restsOn?.revision === revision && weight(draft) <= weight(earlier);
}

/** Whether a dismissal would have held, had a finding of another review been reported beside it. */
export const isCoveredBy = (finding: Finding, other: Finding): boolean =>
  stateOf(other) === 'dismissed' &&
  !finding.outdated &&
  finding.category === other.category &&
  isRepeatOf(finding, other) &&
  worstFirst(finding, other) >= 0;

/** A finding with no class, as the protocols other than consensus have them. */
export const draftFrom = (ledger: Ledger, observations: readonly Observation[]): Finding =>
  findingFrom(observations, { id: '', class: null, raisedInRound: ledger.fixes.length });

/** Makes a finding of each observation, just as it was reported. */
export const enterAsReported = (ledger: Ledger): Ledger =>
  enterFindings(
    ledger,
    ledger.observations.map((observation) => draftFrom(ledger, [observation])),
  );

/**
 * Adds findings that have no id yet, in place of the observations, linking those that the ledger knows. The threshold
 * bears only on findings that have a class.
 */
export function enterFindings(ledger: Ledger, drafts: readonly Finding[], threshold = fromHigh): Ledger {
  const nextId = idsAfter(ledger);
  const findings = [...ledger.findings];
  const unclaimedIn = new Map(findings.map(({ path }) => [path, new Map<Finding, number>()]));
  for (const [index, finding] of findings.entries()) unclaimedIn.get(finding.path)?.set(finding, index);
  const nextFingerprint = fingerprinter(findings.map(({ fingerprint }) => fingerprint));
  const numbered = (finding: Finding) => ({ ...finding, id: finding.id || nextId(prefixOf(finding.class)) });

  for (const draft of drafts.toSorted(worstFirst)) {
    // The lines of an outdated finding may by now be another's, so one that quotes the very same code goes first.
    const closeness = (known: Finding) => Number(known.code === draft.code) - Number(known.outdated === true);
    const unclaimed = unclaimedIn.get(draft.path) ?? new Map<Finding, number>();
    const repeated = [...unclaimed].filter(([known]) => isRepeatOf(draft, known));
    const [earlier, index] = repeated.sort(([a], [b]) => closeness(b) - closeness(a))[0] ?? [];
    if (earlier && index !== undefined) {
      if (staysSettled(draft, earlier, ledger)) continue;
      unclaimed.delete(earlier);
      findings[index] = numbered(continuation(draft, earlier, threshold));
      continue;
    }
    findings.push(numbered({ ...draft, fingerprint: nextFingerprint(draft.fingerprint) }));
  }
  return { ...ledger, observations: [], clearances: [], findings };
}
