import { StepRunner } from '@tribunal/agents';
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
import {
  cancel,
  conclude,
  decideBySignal,
  deliver,
  endIncomplete,
  enterStage,
  type LedgerRepository,
  type LedgerVersion,
  leaveStage,
  openingLedger,
  storeDecision,
  summaryOf,
} from '@tribunal/reviews';
import { outOfTurn, positionOf, requireTurn } from '../turns.ts';

/** How far Temporal's clock, which fires a deadline, may run ahead of the worker's. */
const clockSkewMs = 60_000;

/** Whether a review opens with nothing left for its protocol to do. */
function isSettled({ version, context: { ledger, spec } }: LedgerVersion): boolean {
  if (version > 0 || ledger.resumedFrom) return false;
  return (ledger.adoptedFrom !== undefined && !awaitsChecks(ledger, spec)) || hasNothingToReview(ledger, spec);
}

export function ledgerActivities(ledgers: LedgerRepository, adminToken: string): LedgerActivities {
  const { service } = ledgers;
  const { store } = service;

  return {
    async freeze(id) {
      const [review, spec] = await Promise.all([store.reviews.get(id), store.reviews.spec(id)]);
      // A retry starts from the ledger that it was given.
      const given = review.retryOf ? await ledgers.read(id, 0) : undefined;
      const ledger = given?.context.ledger ?? (await openingLedger(ledgers, review, spec));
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
        given ?? (await ledgers.file({ owner, version: -1, context: ledgers.context(owner, spec, ledger) }, ledger));
      const unread = ledger.coverage.filter(({ state }) => state === 'pending').length;
      await enterStage(service, file, 'freeze', `Froze ${plural(ledger.coverage.length, 'file')}, ${unread} to read`);
      const resumption = ledger.resumedFrom && { resumption: resumptionOf(ledger, spec) };
      return { standing: summaryOf(file), settled: isSettled(file), ...resumption };
    },

    async openStep(ledger, step) {
      const file = await ledgers.open(ledger);
      const round = roundOf(step, file.context.ledger);
      const plan = await StepRunner.plan(file.context, step, round);
      const unasked = plan.parts.length === 0 ? await StepRunner.skip(file.context, step) : null;
      if (plan.parts.length === 0 && !unasked) return summaryOf(file);

      const position = await positionOf(service, file);
      const stopped = { ...summaryOf(file), failed: true };
      // Nothing is paid for in a review whose cancellation has yet to reach its workflow.
      if (isOver(position.review)) return stopped;
      if (position.opened !== step) {
        if (position.superseded && !unasked) throw outOfTurn(step, 'the review has moved on');
        if (!position.superseded) await requireTurn(step, position, file);
        if (unasked) return summaryOf(await ledgers.file(file, unasked));
        const work = `${plural(plan.seats.length, 'seat')}, ${plural(plan.parts.length, 'part')}${round > 0 ? `, round ${round}` : ''}`;
        if (!(await enterStage(service, file, step, work))) return stopped;
        await ledgers.filePlan(file, plan);
      }
      return { parts: (await ledgers.runner(ledger)).plan.parts.map(({ id }) => id) };
    },

    async closeStep(ledger, failures) {
      const { file, runner, plan } = await ledgers.runner(ledger);
      const next = await ledgers.file(file, await runner.close(failures, 'it gave no reply'));
      await leaveStage(service, file, plan.step);
      return summaryOf(next);
    },

    async conclude(ledger, rest) {
      const before = await ledgers.open(ledger);
      let [file, position] = [before, await positionOf(service, before)];
      // When Temporal runs this again, the verdict may be stored already.
      if (rest.judged && position.superseded) {
        file = await ledgers.open({ id: ledger.id, version: ledger.version + 1 });
        position = await positionOf(service, file);
      }
      const { review, spec } = position;
      if (isOver(review) || review.wait >= rest.wait) {
        await deliver(service, ledger.id);
        return { standing: summaryOf(file), waiting: !isOver(review), repeated: true };
      }

      if (position.superseded) throw outOfTurn('verdict', 'the review has moved on');
      if (rest.wait !== review.wait + 1 || ownDecisions(ledger.id, position.ledger).length !== review.wait) {
        throw outOfTurn('verdict', 'a wait or its decision is missing');
      }
      const verdictDue = isAtWork(position) && !isSettled(before);
      // A failure rules out a pass, and is why a protocol stops early.
      if (verdictDue && position.ledger.failures.length === 0) await requireTurn('verdict', position, file);
      const judged = rest.judged || verdictDue;
      if (judged && file === before) file = await ledgers.file(before, withVerdict(position.ledger, spec));
      const deadline = Math.min(rest.deadline, Date.now() + milliseconds(spec.policy.decisionTimeout));
      return {
        standing: summaryOf(file),
        waiting: await conclude(service, ledger.id, spec, file.context.ledger, { judged, wait: rest.wait, deadline }),
      };
    },

    async decide(ledger, wait, bid) {
      const file = await ledgers.open(ledger);
      // Each decision enters the ledger once, and in its order.
      if (ownDecisions(ledger.id, file.context.ledger).length !== wait - 1) {
        throw outOfTurn('decide', `the ledger is not at wait ${wait}`);
      }
      const decision = await store.transaction(async (records) => {
        const review = await records.reviews.lock(ledger.id);
        if (review.status === 'waiting' && review.wait === wait) {
          if (bid !== 'deadline') {
            if (bid.signal !== null) await decideBySignal(records, review, bid.signal, adminToken);
          } else if (Date.parse(review.deadline ?? '') <= Date.now() + clockSkewMs) {
            const reason = `Nobody decided within ${file.context.spec.policy.decisionTimeout}.`;
            await storeDecision(records, review, { action: 'expire', reason, findings: [], by: 'deadline' });
          }
        }
        return isOver(review) ? 'over' : records.decisions.find(ledger.id, wait);
      });
      if (decision === 'over') return { action: 'expire', standing: summaryOf(file) };
      if (!decision) return null;
      return {
        action: decision.action,
        standing: summaryOf(await ledgers.file(file, withDecision(file.context.ledger, decision))),
      };
    },

    async abandon(id, { cancelled, reason }) {
      // The record of a review that has come to its end stays as it is.
      if ((await store.reviews.get(id)).status === 'done') return deliver(service, id);
      const file = await ledgers.read(id);
      const why = cancelled ? 'The review was cancelled.' : `Tribunal could not go on: ${await service.redact(reason)}`;
      // If closing the open step is what failed, the review must end without it.
      const last = await (file && ledgers.lastLedger(file, why).catch(() => undefined));
      if (file && last) await ledgers.file(file, last);
      if (!cancelled) return endIncomplete(service, id, why);
      await store.transaction(async (records) => {
        const review = await records.reviews.lock(id);
        if (!isOver(review)) await cancel(records, service.config, review, 'Cancelled in Temporal.', null);
      });
      await deliver(service, id);
    },
  };
}
