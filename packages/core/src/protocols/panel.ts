import type { Brief } from '../brief.ts';
import { type Finding, isOpen, lineRef } from '../finding.ts';
import type { Ledger } from '../ledger.ts';
import { plural, tally } from '../plural.ts';
import type { Section } from '../review.ts';
import { independenceOf, type Seat, seatLetter, seatsOf } from '../seating.ts';
import { isSevere } from '../severity.ts';
import { whyIncomplete } from './final-verification.ts';
import { compilePanel, isFastPanel } from './panel-compile.ts';
import { preparePanel } from './panel-intake.ts';
import { type Outcome, type ProtocolRules, type SeatingRequest, section } from './rules.ts';

const topics = ['completeness', 'alignment', 'risk'];
const maxIterations = 3;

function seat({ roster, named, options }: SeatingRequest) {
  // The juror picks first, since an operator lists the strongest model first.
  const models = roster.fill(['juror', 'standard', 'fast'], named.panel);
  const tiers = isFastPanel(options) ? (['fast'] as const) : (['fast', 'standard'] as const);
  const reviewers = topics
    .flatMap((topic) => tiers.map((tier) => ({ role: 'reviewer', topic, tier, model: models[tier] })))
    .map((reviewer, index): Seat => ({ id: seatLetter(index), ...reviewer }));
  if (isFastPanel(options)) return { seats: reviewers, independence: independenceOf(reviewers) };
  const juror = { id: 'juror', role: 'juror', model: models.juror };
  // The topics share their tiers by design. What must differ is one topic's pair, and the juror between them.
  return { seats: [...reviewers, juror], independence: independenceOf([...reviewers.slice(0, 2), juror]) };
}

const blocks = (finding: Finding) => isSevere(finding) || finding.severity === 'MEDIUM';

function buckets({ findings }: Ledger) {
  const open = findings.filter(isOpen);
  return {
    blockers: open.filter(isSevere),
    warnings: open.filter(({ severity }) => severity === 'MEDIUM'),
    obs: open.filter((finding) => !blocks(finding)),
  };
}

function partialPanel({ absent = [] }: Ledger, { seats }: Brief): string | null {
  const seated = seatsOf(seats, 'reviewer').length;
  return absent.length > 0
    ? `Partial panel: ${seated - absent.length}/${seated} reviewers returned a valid report`
    : null;
}

function outcome(ledger: Ledger, brief: Brief): Outcome {
  const incomplete = whyIncomplete(ledger, brief);
  if (incomplete) return { verdict: 'HALTED', gate: 'incomplete', reason: incomplete };
  const { blockers, warnings, obs } = buckets(ledger);
  const partial = partialPanel(ledger, brief);
  if (blockers.length + warnings.length === 0 && !partial) {
    const scope = brief.options.section ? ` in the section "${brief.options.section}"` : '';
    return {
      verdict: 'CLEAN',
      gate: 'pass',
      reason: `No blockers or warnings${scope}; ${plural(obs.length, 'observation')}.`,
    };
  }

  const exhausted = (brief.iteration ?? 1) >= maxIterations;
  const jurorFailed = Boolean(ledger.panel?.jurorFailure);
  const reasons = [
    exhausted && `REVIEW EXHAUSTED: after ${maxIterations} iterations, it can only be approved or rejected`,
    jurorFailed && 'JUROR FAILED, so every contested finding counts as a BLOCKER',
    blockers.length > 0 && tally(blockers, 'blocker'),
    warnings.length > 0 && tally(warnings, 'warning'),
    partial,
  ];
  return {
    verdict: blockers.length > 0 ? 'BLOCKED' : 'WARNINGS',
    gate: 'waiting',
    waitingOn: exhausted || jurorFailed || partial ? 'approver' : 'author',
    reason: `${reasons.filter(Boolean).join('. ')}.`,
  };
}

const entryOf = (finding: Finding) => ({
  id: finding.id,
  title: finding.claim,
  topics: [...new Set(finding.observations.map(({ category }) => category))],
  confidence: finding.observations[0]?.confidence,
  detail: finding.evidence.join(' '),
  location: lineRef(finding),
});

function sections(ledger: Ledger, brief: Brief): Section[] {
  const verdict = ledger.verdicts.at(-1)?.verdict;
  if (!verdict) return [];
  const { blockers, warnings, obs } = buckets(ledger);
  const partial = partialPanel(ledger, brief);
  const health = [partial, ...(ledger.absent ?? []).map(({ reason }) => reason), ledger.panel?.jurorFailure].filter(
    (line) => typeof line === 'string',
  );
  const healthWarning = {
    title: partial,
    detail: 'The missing reviewers leave gaps in coverage.',
    location: 'dispatch',
  };
  const block = {
    verdict,
    blockers: blockers.map(entryOf),
    warnings: [...warnings.map(entryOf), ...(partial && verdict !== 'HALTED' ? [healthWarning] : [])],
    obs: obs.map(entryOf),
    panel_health: health,
    iteration: brief.iteration ?? 1,
  };
  return [
    ...section('Panel health', health),
    { title: 'Panel verdict', body: JSON.stringify(block, null, 2), format: 'json' },
  ];
}

export const panel: ProtocolRules = {
  stages: ['freeze', 'panel-review', 'juror', 'rejudge', 'verdict'],
  readsDelta: false,
  readsWhole: true,
  options: ['mode', 'fast', 'section', 'proceed', 'companions'],
  maxIterations,
  prepare: preparePanel,
  quorum: ({ options }) => (isFastPanel(options) ? 2 : 3),
  seat,
  blocks,
  salvage: compilePanel,
  outcome,
  sections,
};
