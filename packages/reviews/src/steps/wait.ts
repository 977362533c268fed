// From the last step to the gate, and from a wait to its decision.

import {
  type Conclusion,
  type Decided,
  type DecisionTrigger,
  isOver,
  type LedgerRef,
  milliseconds,
  Refusal,
  type Wait,
  withDecision,
  withVerdict,
} from '@tribunal/core';
import { TooHeavy } from '@tribunal/pool';
import { deliver } from '../background/outbox-dispatcher.ts';
import { conclude, endIncomplete } from '../lifecycle/conclude.ts';
import { decideBySignal } from '../lifecycle/signals.ts';
import { storeDecision } from '../lifecycle/store-decision.ts';
import { cancel } from '../lifecycle/transitions.ts';
import type { Service } from '../service.ts';
import { type LedgerVersion, ledgersOf, summaryOf } from './ledger-repository.ts';

/** How far Temporal's clock, which fires a deadline, may run ahead of the worker's. */
const clockSkewMs = 60_000;

const outOfTurn = (why: string) => new Refusal('conflict', `The workflow is out of turn: ${why}.`);

/** The decisions that ended this review's own waits, as far as the ledger holds them. */
const ownDecisions = ({ owner, context }: LedgerVersion) =>
  context.ledger.decisions.filter(({ review }) => review === owner.id);

/** A verdict follows the protocol's work. No decision rewrites one, and an adopted one stands. */
function needsVerdict(current: LedgerVersion): boolean {
  const { verdicts, resumedFrom } = current.context.ledger;
  if (current.version === 0) return verdicts.length === 0 || resumedFrom !== undefined;
  return ['fix', 'challenge'].includes(ownDecisions(current).at(-1)?.action ?? 'fix');
}

export async function concludeReview(service: Service, ref: LedgerRef, given: Wait): Promise<Conclusion> {
  const ledgers = ledgersOf(service);
  const before = await ledgers.get(ref);
  const { spec, ledger } = before.context;
  const [review, newest = 0] = await Promise.all([
    service.store.reviews.get(ref.id),
    service.store.ledgers.newestVersion(ref.id),
  ]);
  const judged = needsVerdict(before);
  const version = ref.version + Number(judged);
  if (isOver(review) || review.wait >= given.wait) {
    await deliver(service, ref.id);
    const summary = summaryOf(version <= newest ? await ledgers.get({ ...ref, version }) : before);
    return { summary, waiting: !isOver(review), repeated: true };
  }

  const { failed, due } = summaryOf(before);
  if (newest > version) throw outOfTurn('the review has moved on');
  if (given.wait !== review.wait + 1 || ownDecisions(before).length !== review.wait) {
    throw outOfTurn('a wait or its decision is missing');
  }
  // A failure rules out a pass, and is why a protocol stops early.
  if (!failed && due.length > 0) throw outOfTurn(`"${due[0]}" is due before the verdict`);

  const current = judged ? await ledgers.addAfter(before, withVerdict(ledger, spec)) : before;
  const deadline = Math.min(given.deadline, Date.now() + milliseconds(spec.policy.decisionTimeout));
  const waiting = await conclude(service, ref.id, spec, current.context.ledger, { judged, wait: given.wait, deadline });
  return { summary: summaryOf(current), waiting };
}

/** `adminToken` tells the signals that the admin has signed. */
export async function takeDecision(
  service: Service,
  ref: LedgerRef,
  { wait, trigger, adminToken }: { wait: number; trigger: DecisionTrigger; adminToken: string },
): Promise<Decided | null> {
  const ledgers = ledgersOf(service);
  const current = await ledgers.get(ref);
  const { ledger, spec } = current.context;
  // Each decision enters the ledger once, and in its order.
  if (ownDecisions(current).length !== wait - 1) throw outOfTurn(`the ledger is not at wait ${wait}`);
  const decision = await service.store.transaction(async (records) => {
    const review = await records.reviews.lock(ref.id);
    const isOpen = review.status === 'waiting' && review.wait === wait;
    if (isOpen && trigger !== 'deadline' && trigger.signal !== null) {
      await decideBySignal(records, review, trigger.signal, adminToken);
    }
    if (isOpen && trigger === 'deadline' && Date.parse(review.deadline ?? '') <= Date.now() + clockSkewMs) {
      const reason = `Nobody decided within ${spec.policy.decisionTimeout}.`;
      await storeDecision(records, review, { action: 'expire', reason, findings: [], by: 'deadline' });
    }
    return isOver(review) ? 'over' : records.decisions.find(ref.id, wait);
  });
  if (decision === 'over') return { action: 'expire', summary: summaryOf(current) };
  if (!decision) return null;
  return {
    action: decision.action,
    summary: summaryOf(await ledgers.addAfter(current, withDecision(ledger, decision))),
  };
}

/** Ends a review whose workflow was cancelled, or can go no further, and keeps what it had found. */
export async function abandonReview(
  service: Service,
  id: string,
  { cancelled, reason }: { cancelled: boolean; reason: string },
): Promise<void> {
  const ledgers = ledgersOf(service);
  if ((await service.store.reviews.get(id)).status === 'done') return deliver(service, id);
  const current = await ledgers.find(id);
  const why = cancelled ? 'The review was cancelled.' : `Tribunal could not go on: ${await service.redact(reason)}`;
  // If recording the open step is what failed, the review must end without it.
  const last = await (current &&
    ledgers.lastLedger(current, why).catch((error) => {
      if (error instanceof TooHeavy) throw error;
    }));
  if (current && last) await ledgers.addAfter(current, last);
  if (!cancelled) return endIncomplete(service, id, why);
  await service.store.transaction(async (records) => {
    const review = await records.reviews.lock(id);
    if (!isOver(review)) await cancel(records, service.config, review, 'Cancelled in Temporal.', null);
  });
  await deliver(service, id);
}
