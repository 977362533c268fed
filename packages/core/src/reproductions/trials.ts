// What the runs of a reproduction, and a second seat's word on them, mean for its finding.
import type { Seat, SeatRole } from '../config/seating.ts';
import { type Finding, isOpen, type Proof } from '../findings/finding.ts';
import { isSevere, type Threshold } from '../findings/severity.ts';
import { amendFindings, hasFinishedReading, type Ledger } from '../review/ledger.ts';
import { nameSome } from '../text/plural.ts';
import { type CommandResult, couldNotLoad, resultOf } from './output.ts';
import {
  nowPasses,
  type Reproduction,
  type ReproductionRun,
  type ReproductionScript,
  stillFails,
} from './reproduction.ts';

/**
 * The next script to try for a finding, if it needs one. Its scripts may show different defects, so when the confirmed
 * one succeeds, the others run too, whether or not the judges have spoken.
 */
export function untriedScript(finding: Finding, threshold: Threshold): ReproductionScript | undefined {
  const { observations, verification, reproduction, awaitsJudgment } = finding;
  const needsOne = nowPasses(finding) ? !finding.dismissal : isOpen(finding) && !awaitsJudgment;
  if (!needsOne || !isSevere(finding, threshold)) return undefined;
  if (stillFails(finding) || reproduction?.awaitsConfirmation) return undefined;
  const scripts = [...(reproduction?.former ?? []), ...[...observations, verification].map((said) => said?.script)];
  return scripts.find((script) => script && !reproduction?.tried.includes(script.digest));
}

/** A finding for another review. What kept its reproduction from running may be over, even on the same revision. */
export function withRunLapsed(finding: Finding): Finding {
  const { reproduction } = finding;
  if (reproduction?.status !== 'reproduced' || reproduction.latest.result !== 'could not run') return finding;
  return { ...finding, reproduction: { ...reproduction, latest: { ...reproduction.latest, lapsed: true } } };
}

/**
 * The findings whose reproductions have not yet run on the ledger's revision. A result that is taken over whole keeps
 * its open findings as they were left, but another base can bring back one that was cured. Before any fix, a lapsed run
 * waits for the judges, so that a retry puts the same questions to them.
 */
export function toRunAgain(ledger: Ledger): Finding[] {
  const { findings, observations, revision, adoptedFrom, fixes } = ledger;
  const isJudged =
    hasFinishedReading(ledger) && observations.length === 0 && !findings.some(({ awaitsJudgment }) => awaitsJudgment);
  const isDue = (latest: ReproductionRun) =>
    latest.revision !== revision || (latest.lapsed && (isJudged || fixes.length > 0));
  return findings
    .filter((finding) => !finding.dismissal && !(adoptedFrom && fixes.length === 0 && isOpen(finding)))
    .filter(({ reproduction }) => reproduction?.status === 'reproduced' && isDue(reproduction.latest));
}

/** The ledger after some runs. An approval that it took over does not cover a defect that has come back since. */
export function withRuns(ledger: Ledger, findings: Finding[]): Ledger {
  const settled = new Set(ledger.findings.flatMap((finding) => (isOpen(finding) ? [] : finding.id)));
  const back = findings.filter((finding) => settled.has(finding.id) && isOpen(finding)).map(({ id }) => id);
  if (!ledger.adoptedFrom || ledger.fixes.length > 0 || back.length === 0) return { ...ledger, findings };
  return {
    ...ledger,
    findings,
    decisions: ledger.decisions.filter(({ action }) => action !== 'approve'),
    notes: [...ledger.notes, `But on this base ${nameSome(back)} can be reproduced again, so no pass is kept.`],
  };
}

export const toConfirm = ({ findings }: Ledger): Finding[] =>
  findings.filter(({ reproduction }) => reproduction?.awaitsConfirmation);

/** The role that confirms what awaits it: the first that is seated and wrote none of it. */
export function confirmingRole(ledger: Ledger, seats: readonly Seat[]): SeatRole {
  const authors = toConfirm(ledger).map(({ reproduction }) => reproduction?.seat);
  const free = seats.filter(({ id }) => !authors.includes(id)).map(({ role }) => role);
  return (['verifier', 'matcher', 'synthesizer'] as const).find((role) => free.includes(role)) ?? 'fixer';
}

/** A script's first runs. Each is left out if the one before it showed nothing. */
export interface Trial {
  script: ReproductionScript;
  first: CommandResult;
  second?: CommandResult | undefined;
  onBase?: CommandResult | undefined;
}

/** Why a trial does not show the defect. Null if, for all that code can tell, it does. */
function objectionTo({ script, first, second }: Trial): Pick<Reproduction, 'status' | 'reason'> | null {
  if (first.status === 'unavailable') return { status: 'could not run', reason: 'It could not start.' };
  if (first.stopped) return { status: 'could not run', reason: `It was stopped: ${first.stopped}.` };
  if (first.status === 'passed') return { status: 'not reproduced', reason: 'The command succeeds.' };
  if (resultOf(script, first) !== 'fails') {
    return couldNotLoad(first.output)
      ? { status: 'could not run', reason: 'It could not load the code.' }
      : { status: 'not reproduced', reason: 'It fails, but does not print what it expects.' };
  }
  if (second && resultOf(script, second, first.output) === 'fails') return null;
  return { status: 'not reproduced', reason: 'It failed as expected once, but not the second time.' };
}

/** A finding's reproduction after a trial. One that was confirmed gives way only to another that is. */
export function reproductionAfter({ reproduction: earlier }: Finding, trial: Trial, revision: string): Reproduction {
  const { script, first, onBase } = trial;
  const tried = [...(earlier?.tried ?? []), script.digest];
  const objection = objectionTo(trial);
  if (objection && earlier?.status === 'reproduced') return { ...earlier, tried };
  return {
    ...(objection ?? { status: 'not reproduced', reason: 'No second seat has confirmed what it shows.' }),
    ...script,
    output: first.output,
    onBase: onBase ? resultOf(script, onBase, first.output) : null,
    confirmedBy: null,
    awaitsConfirmation: objection === null,
    latest: { revision, result: resultOf(script, first), output: first.output },
    failedUnfixed: objection === null,
    tried,
    ...(earlier?.status === 'reproduced' && { displaces: earlier }),
  };
}

export interface Confirmation {
  id: string;
  shows: boolean;
  reason: string;
}

const scriptsOf = ({ former = [], seat, files, command, expect, digest }: Reproduction): ReproductionScript[] => [
  ...former,
  { seat, files, command, expect, digest },
];

export function withConfirmations(ledger: Ledger, results: readonly Confirmation[], { id: seat }: Seat): Ledger {
  const { findings } = amendFindings(ledger, (finding) => {
    const { id, reproduction, proof } = finding;
    const said = results.find((result) => result.id === id);
    if (!said || !reproduction?.awaitsConfirmation) return undefined;
    const { displaces, ...tried } = reproduction;
    const heard = { ...tried, reason: said.reason, awaitsConfirmation: false };
    if (!said.shows) return { reproduction: displaces ? { ...displaces, tried: tried.tried } : heard };
    const others = displaces && { former: scriptsOf(displaces).filter(({ digest }) => digest !== heard.digest) };
    return {
      ...(displaces && !finding.awaitsJudgment && heldOpen(finding)),
      reproduction: { ...heard, ...others, status: 'reproduced', confirmedBy: seat },
      proof: proof && { ...proof, status: 'not proved', detail: stillFailsNote },
    };
  });
  return withRuns(ledger, findings);
}

export const stillFailsNote = 'Its reproduction still fails.';

/** Takes back whatever models had said to clear a finding whose reproduction fails. */
const heldOpen = ({ verification, resolution }: Finding): Partial<Finding> => ({
  verification: verification?.result === 'REFUTED' ? null : verification,
  resolution: resolution === 'REGRESSED' ? 'REGRESSED' : 'UNRESOLVED',
  resolutionNote: stillFailsNote,
  resolvedIn: null,
  resolvedOn: [],
});

const byReproduction = 'The reproduction fails without the fix and passes with it.';

/** A reproduction proves a fix where the fix's own test does not, unless that test speaks against the fix. */
function proofAfter(
  { proof, fixedInRound, reproduction }: Finding,
  run: ReproductionRun,
  ledger: Ledger,
): Proof | null {
  if (!proof || fixedInRound === null) return proof;
  if (run.result === 'fails') return { ...proof, status: 'not proved', detail: stillFailsNote };
  const isSound = run.result === 'passes' && ledger.fixes.at(-1)?.brokenChecks.length === 0;
  if (proof.detail === byReproduction && !isSound) return { ...proof, status: 'not proved', detail: run.output };
  return isSound && reproduction?.failedUnfixed && proof.status !== 'proved'
    ? { ...proof, status: 'proved', detail: byReproduction }
    : proof;
}

/**
 * A finding after its reproduction has run again. If it still fails after a push, there is nothing for judges to say.
 * After a fix they are asked all the same, since they also read the patch. `blob` is the finding's file now.
 */
export function afterRerun(finding: Finding, run: ReproductionRun, ledger: Ledger, blob: string | null): Finding {
  const pushed = ledger.fixes.length === 0 && { failedUnfixed: run.result === 'fails' };
  const { former = [], tried: known = [] } = finding.reproduction ?? {};
  const tried = known.filter((digest) => !former.some((script) => script.digest === digest));
  const reproduction = finding.reproduction && { ...finding.reproduction, ...pushed, tried, latest: run };
  const next = { ...finding, reproduction, proof: proofAfter(finding, run, ledger) };
  if (run.result !== 'fails') return next;
  return {
    ...next,
    ...(ledger.fixes.length === 0 && { awaitsJudgment: false, wasRefuted: undefined, blob, restsOn: undefined }),
    ...heldOpen(finding),
  };
}
