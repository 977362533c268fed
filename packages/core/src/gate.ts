import type { Brief } from './brief.ts';
import { grantedFindings } from './correction.ts';
import { type Finding, isOpen, isResolvedByPatch } from './finding.ts';
import { type Ledger, withCoverage, withFailures } from './ledger.ts';
import { nameSome } from './plural.ts';
import { protocols } from './protocols/index.ts';
import { hasProgress } from './resumption.ts';
import type { Gate, WaitingOn } from './review.ts';

/** What CI obeys, and the verdict that stands beside it. */
export interface Ruling {
  verdict: string | null;
  gate: Gate;
  reason: string;
  waitingOn: WaitingOn | null;
  /** Under an advisory policy, the gate that would have held. */
  advisoryGate: Gate | null;
}

export const blockingFindings = (ledger: Ledger, brief: Brief): Finding[] =>
  ledger.findings.filter((finding) => isOpen(finding) && protocols[brief.protocol].blocks(finding, brief));

/** What the next fix round is authorised to touch: a person's choice, or else the protocol's. */
export const fixableFindings = (ledger: Ledger, brief: Brief): Finding[] =>
  ledger.granted.length > 0 ? grantedFindings(ledger) : (protocols[brief.protocol].fixable?.(ledger, brief) ?? []);

/** Every file is excluded, and no earlier finding stands in the way. */
export const hasNothingToReview = (ledger: Ledger, brief: Brief): boolean =>
  ledger.failures.length === 0 &&
  ledger.coverage.every(({ state }) => state === 'excluded') &&
  !ledger.findings.some((finding) => finding.awaitsJudgment) &&
  blockingFindings(ledger, brief).length === 0;

/** Closes a ledger whose review stopped early, so that what was found is kept and what was not read shows. */
export function cutShort(ledger: Ledger, brief: Brief, reason?: string): Ledger {
  const { observations, clearances, findings } = ledger;
  const salvaged = {
    ...protocols[brief.protocol].salvage(ledger, brief),
    unmatched: [...new Set([...ledger.unmatched, ...observations.map(({ path }) => path)])],
    ...(observations.length > 0 && hasProgress(ledger) && { beforeSalvage: { observations, clearances, findings } }),
  };
  return withCoverage(withFailures(salvaged, reason ? [reason] : []), () => reason ?? 'The review ended before this.');
}

/** Enters the verdict that the protocol's work has led to. Decisions never come through here. */
export function withVerdict(given: Ledger, brief: Brief): Ledger {
  if (hasNothingToReview(given, brief)) return given;
  const ledger = given.failures.length > 0 ? cutShort(given, brief) : given;
  const { verdict } = protocols[brief.protocol].outcome(ledger, brief);
  const [last, fixRounds] = [ledger.verdicts.at(-1), ledger.fixes.length];
  if (last?.verdict === verdict && last.fixRounds === fixRounds) return ledger;
  return { ...ledger, verdicts: [...ledger.verdicts, { verdict, fixRounds }] };
}

type Holding = Pick<Ruling, 'gate' | 'reason'> & { waitingOn?: WaitingOn };

function byProtocol(ledger: Ledger, brief: Brief): Holding {
  if (!hasNothingToReview(ledger, brief)) return protocols[brief.protocol].outcome(ledger, brief);
  const reason = 'Not reviewed: every changed file is excluded.';
  return brief.policy.nothingToReview === 'pass'
    ? { gate: 'pass', reason }
    : { gate: 'waiting', waitingOn: 'approver', reason };
}

/** No seat can vouch for a program that it cannot read, so that takes a person. */
function beforeDecisions(ledger: Ledger, brief: Brief): Holding {
  const holding = byProtocol(ledger, brief);
  const programs = ledger.coverage.flatMap(({ path, runnable }) => (runnable ? path : []));
  if (programs.length === 0) return holding;
  const reason = `A person must approve what can be run and cannot be read: ${nameSome(programs)}.`;
  if (holding.gate === 'pass') return { gate: 'waiting', waitingOn: 'approver', reason };
  return holding.gate === 'waiting' ? { ...holding, reason: `${holding.reason} ${reason}` } : holding;
}

function afterDecisions(ledger: Ledger, brief: Brief): Holding {
  const holding = beforeDecisions(ledger, brief);
  const last = ledger.decisions.at(-1);
  if (!last || holding.gate === 'incomplete' || holding.gate === 'fail') return holding;
  if (last.action === 'approve') return { gate: 'pass', reason: `Approved by ${last.by}: ${last.reason}` };
  if (last.action === 'reject') return { gate: 'fail', reason: `Rejected by ${last.by}: ${last.reason}` };
  if (last.action === 'expire') return { gate: 'fail', reason: last.reason };
  if (last.action === 'dismiss' && holding.gate === 'pass') {
    return { gate: 'pass', reason: `${last.by} dismissed what remained: ${last.reason}` };
  }
  const appealed = holding.gate === 'waiting' && ledger.decisions.some(({ action }) => action === 'appeal');
  return appealed ? { ...holding, waitingOn: 'approver' } : holding;
}

export function ruleOn(ledger: Ledger, brief: Brief): Ruling {
  const verdict = ledger.verdicts.at(-1)?.verdict ?? null;
  let { gate, reason, waitingOn = null } = afterDecisions(ledger, brief);
  if (gate === 'pass' && ledger.findings.some(isResolvedByPatch)) {
    gate = 'fix-ready';
    reason = `Passes once the patch is applied. ${reason}`;
  }
  if (brief.policy.advisory && gate !== 'pass') {
    reason = `Advisory only; the gate would be ${gate}. ${reason}`;
    return { verdict, gate: 'pass', reason, waitingOn: null, advisoryGate: gate };
  }
  return { verdict, gate, reason, waitingOn, advisoryGate: null };
}
