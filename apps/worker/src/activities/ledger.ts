import { Sitting } from '@tribunal/agents';
import {
  awaitsChecks,
  hasNothingToReview,
  isOver,
  type LedgerActivities,
  plural,
  resumptionOf,
  withDecision,
  withVerdict,
} from '@tribunal/core';
import { cancel, conclude, decideBySignal, deliver, enterDecision, giveUp } from '@tribunal/reviews';
import { type Clerk, standingOf } from '../clerk.ts';
import { openingLedger } from '../predecessors.ts';
import { enterStage, leaveStage } from '../stages.ts';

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
      const standing = standingOf(file);
      if (ledger.resumedFrom) return { standing, settled: false, resumption: resumptionOf(ledger, brief) };
      const isAdopted = ledger.adoptedFrom !== undefined && !awaitsChecks(ledger, brief);
      return { standing, settled: isAdopted || hasNothingToReview(ledger, brief) };
    },

    async openStep(ledger, step, round) {
      const file = await clerk.open(ledger);
      const plan = await Sitting.plan(file.docket, step, round);
      if (plan.parts.length === 0) {
        const next = await Sitting.skip(file.docket, step);
        return standingOf(next ? await clerk.file(file, next) : file);
      }
      const work = `${plural(plan.seats.length, 'seat')}, ${plural(plan.parts.length, 'part')}${round > 0 ? `, round ${round}` : ''}`;
      // Nothing is paid for in a review whose cancellation has yet to reach its workflow.
      if (!(await enterStage(service, file, step, work))) return { ...standingOf(file), failed: true };
      await clerk.filePlan(file, plan);
      return { parts: plan.parts.map(({ id }) => id) };
    },

    async closeStep(ledger, failures) {
      const { file, sitting, plan } = await clerk.sitting(ledger);
      const next = await clerk.file(file, await sitting.close(failures, 'it gave no reply'));
      await leaveStage(service, file, plan.step);
      return standingOf(next);
    },

    async conclude(ledger, rest) {
      const before = await clerk.open(ledger);
      const file = rest.judged
        ? await clerk.file(before, withVerdict(before.docket.ledger, before.docket.brief))
        : before;
      return {
        standing: standingOf(file),
        waiting: await conclude(service, ledger.id, file.docket.brief, file.docket.ledger, rest),
      };
    },

    async decide(ledger, wait, bid) {
      const file = await clerk.open(ledger);
      const decision = await store.transaction(async (records) => {
        const review = await records.reviews.lock(ledger.id);
        if (review.status === 'waiting' && review.wait === wait) {
          const reason = `Nobody decided within ${file.docket.brief.policy.decisionTimeout}.`;
          if (bid === 'deadline')
            await enterDecision(records, review, { action: 'expire', reason, findings: [], by: 'deadline' });
          else if (bid.signal !== null) await decideBySignal(records, review, bid.signal, adminToken);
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
