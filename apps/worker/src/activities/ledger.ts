import { Sitting } from '@tribunal/agents';
import {
  awaitsChecks,
  hasNothingToReview,
  isAtWork,
  isOver,
  type LedgerActivities,
  milliseconds,
  ownDecisions,
  plural,
  resumptionOf,
  roundOf,
  withDecision,
  withVerdict,
} from '@tribunal/core';
import { cancel, conclude, decideBySignal, deliver, enterDecision, giveUp } from '@tribunal/reviews';
import { type CaseFile, type Clerk, standingOf } from '../clerk.ts';
import { openingLedger } from '../predecessors.ts';
import { enterStage, leaveStage } from '../stages.ts';
import { outOfTurn, positionOf, requireTurn } from '../turns.ts';

/** How far Temporal's clock, which fires a deadline, may run ahead of the worker's. */
const clockSkewMs = 60_000;

/** Whether a review opens with nothing left for its protocol to do. */
function isSettled({ version, docket: { ledger, brief } }: CaseFile): boolean {
  if (version > 0 || ledger.resumedFrom) return false;
  return (ledger.adoptedFrom !== undefined && !awaitsChecks(ledger, brief)) || hasNothingToReview(ledger, brief);
}

export function ledgerActivities(clerk: Clerk, adminToken: string): LedgerActivities {
  const { service } = clerk;
  const { store } = service;

  return {
    async freeze(id) {
      const [review, brief] = await Promise.all([store.reviews.get(id), store.reviews.brief(id)]);
      // A retry starts from the ledger that it was given.
      const given = review.retryOf ? await clerk.read(id, 0) : undefined;
      const ledger = given?.docket.ledger ?? (await openingLedger(clerk, review, brief));
      if (!ledger) {
        await store.events.add(review, {
          key: 'follows',
          type: 'notice',
          message: 'Waiting for the review that this one follows.',
        });
        return null;
      }
      const owner = { id, project: review.project };
      const file =
        given ?? (await clerk.file({ owner, version: -1, docket: clerk.docket(owner, brief, ledger) }, ledger));
      const unread = ledger.coverage.filter(({ state }) => state === 'pending').length;
      await enterStage(service, file, 'freeze', `Froze ${plural(ledger.coverage.length, 'file')}, ${unread} to read`);
      const resumption = ledger.resumedFrom && { resumption: resumptionOf(ledger, brief) };
      return { standing: standingOf(file), settled: isSettled(file), ...resumption };
    },

    async openStep(ledger, step) {
      const file = await clerk.open(ledger);
      const round = roundOf(step, file.docket.ledger);
      const plan = await Sitting.plan(file.docket, step, round);
      const unasked = plan.parts.length === 0 ? await Sitting.skip(file.docket, step) : null;
      if (plan.parts.length === 0 && !unasked) return standingOf(file);

      const position = await positionOf(service, file);
      const stopped = { ...standingOf(file), failed: true };
      // Nothing is paid for in a review whose cancellation has yet to reach its workflow.
      if (isOver(position.review)) return stopped;
      if (position.opened !== step) {
        if (position.superseded && !unasked) throw outOfTurn(step, 'the review has moved on');
        if (!position.superseded) await requireTurn(step, position, file);
        if (unasked) return standingOf(await clerk.file(file, unasked));
        const work = `${plural(plan.seats.length, 'seat')}, ${plural(plan.parts.length, 'part')}${round > 0 ? `, round ${round}` : ''}`;
        if (!(await enterStage(service, file, step, work))) return stopped;
        await clerk.filePlan(file, plan);
      }
      return { parts: (await clerk.sitting(ledger)).plan.parts.map(({ id }) => id) };
    },

    async closeStep(ledger, failures) {
      const { file, sitting, plan } = await clerk.sitting(ledger);
      const next = await clerk.file(file, await sitting.close(failures, 'it gave no reply'));
      await leaveStage(service, file, plan.step);
      return standingOf(next);
    },

    async conclude(ledger, rest) {
      const before = await clerk.open(ledger);
      let [file, position] = [before, await positionOf(service, before)];
      // When Temporal runs this again, the verdict may be stored already.
      if (rest.judged && position.superseded) {
        file = await clerk.open({ id: ledger.id, version: ledger.version + 1 });
        position = await positionOf(service, file);
      }
      const { review, brief } = position;
      if (isOver(review) || review.wait >= rest.wait) {
        await deliver(service, ledger.id);
        return { standing: standingOf(file), waiting: !isOver(review), repeated: true };
      }

      if (position.superseded) throw outOfTurn('verdict', 'the review has moved on');
      if (rest.wait !== review.wait + 1 || ownDecisions(ledger.id, position.ledger).length !== review.wait) {
        throw outOfTurn('verdict', 'a wait or its decision is missing');
      }
      const verdictDue = isAtWork(position) && !isSettled(before);
      // A failure rules out a pass, and is why a protocol stops early.
      if (verdictDue && position.ledger.failures.length === 0) await requireTurn('verdict', position, file);
      const judged = rest.judged || verdictDue;
      if (judged && file === before) file = await clerk.file(before, withVerdict(position.ledger, brief));
      const deadline = Math.min(rest.deadline, Date.now() + milliseconds(brief.policy.decisionTimeout));
      return {
        standing: standingOf(file),
        waiting: await conclude(service, ledger.id, brief, file.docket.ledger, { judged, wait: rest.wait, deadline }),
      };
    },

    async decide(ledger, wait, bid) {
      const file = await clerk.open(ledger);
      // Each decision enters the ledger once, and in its order.
      if (ownDecisions(ledger.id, file.docket.ledger).length !== wait - 1) {
        throw outOfTurn('decide', `the ledger is not at wait ${wait}`);
      }
      const decision = await store.transaction(async (records) => {
        const review = await records.reviews.lock(ledger.id);
        if (review.status === 'waiting' && review.wait === wait) {
          if (bid !== 'deadline') {
            if (bid.signal !== null) await decideBySignal(records, review, bid.signal, adminToken);
          } else if (Date.parse(review.deadline ?? '') <= Date.now() + clockSkewMs) {
            const reason = `Nobody decided within ${file.docket.brief.policy.decisionTimeout}.`;
            await enterDecision(records, review, { action: 'expire', reason, findings: [], by: 'deadline' });
          }
        }
        return isOver(review) ? 'over' : records.decisions.find(ledger.id, wait);
      });
      if (decision === 'over') return { action: 'expire', standing: standingOf(file) };
      if (!decision) return null;
      return {
        action: decision.action,
        standing: standingOf(await clerk.file(file, withDecision(file.docket.ledger, decision))),
      };
    },

    async abandon(id, { cancelled, reason }) {
      // The record of a review that has come to its end stays as it is.
      if ((await store.reviews.get(id)).status === 'done') return deliver(service, id);
      const file = await clerk.read(id);
      const why = cancelled ? 'The review was cancelled.' : `Tribunal could not go on: ${await service.redact(reason)}`;
      // If closing the open step is what failed, the review must end without it.
      const last = await (file && clerk.lastLedger(file, why).catch(() => undefined));
      if (file && last) await clerk.file(file, last);
      if (!cancelled) return giveUp(service, id, why);
      await store.transaction(async (records) => {
        const review = await records.reviews.lock(id);
        if (!isOver(review)) await cancel(records, service.config, review, 'Cancelled in Temporal.', null);
      });
      await deliver(service, id);
    },
  };
}
