import { ApplicationFailure, Context } from '@temporalio/activity';
import { costOf, ModelFailure, seatIn, type UsageMeter } from '@tribunal/agents';
import {
  type AskFailure,
  messageOf,
  milliseconds,
  type Question,
  Refusal,
  type Seat,
  type SeatActivities,
  shownModel,
} from '@tribunal/core';
import type { LedgerRepository, LedgerVersion } from '@tribunal/reviews';
import { retryingStore, type Service, spentBudget } from '@tribunal/reviews';
import { withDeadline } from '../deadline.ts';
import { withHeartbeat } from '../heartbeat.ts';

const failure = (type: AskFailure, message: string, retry?: { afterMs: number | undefined }) =>
  ApplicationFailure.create({
    type,
    message,
    nonRetryable: !retry,
    ...(retry?.afterMs && { nextRetryDelay: retry.afterMs }),
  });

function meterFor(service: Service, { owner, context }: LedgerVersion, { id: seat, model }: Seat): UsageMeter {
  const { store, config, metrics } = service;
  return {
    async admit() {
      const scope = { project: owner.project, policy: context.spec.policy, reviewId: owner.id };
      const spent = await retryingStore(service, () => spentBudget(store, config, scope));
      if (spent) throw failure('BudgetSpent', spent);
    },
    async pay(used) {
      const call = { ...used, seat, model: shownModel(model), costUsd: costOf(model, used) };
      await retryingStore(service, () => store.transaction(({ usage }) => usage.add(owner, call)));
      const kinds = {
        input: used.inputTokens,
        cached: used.cachedTokens,
        cache_write: used.cacheWriteTokens,
        output: used.outputTokens,
      };
      for (const [kind, count] of Object.entries(kinds)) metrics.tokens.inc({ model: model.name, kind }, count);
    },
  };
}

async function answer(ledgers: LedgerRepository, question: Question, cancelled: AbortSignal): Promise<string[]> {
  const { service } = ledgers;
  const { file, runner, plan } = await retryingStore(service, () => ledgers.runner(question));
  const seat = seatIn(file.context, question.seat);
  const { timeout } = seat.model;
  const late = () => new ModelFailure('transient', `no complete reply within ${timeout}`);
  try {
    return await withDeadline(cancelled, { ms: milliseconds(timeout), late }, (signal) =>
      runner.answer(seat.id, question.part, meterFor(service, file, seat), signal),
    );
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    const message = await ledgers.service.redact(error.message.slice(0, 2_000));
    const { attempt } = Context.current().info;
    service.metrics.providerErrors.inc({ model: seat.model.name, kind: error.kind });
    service.log.warn({ review: question.id, seat: seat.id, attempt, error: message }, 'model call failed');
    if (error.kind !== 'transient') throw failure('SeatFailed', message);

    const said = `${seat.model.name}, attempt ${attempt} of ${seat.model.attempts}: ${message.slice(0, 300)}`;
    const key = `retry-${question.version}-${seat.id}-${attempt}`;
    await retryingStore(service, () =>
      service.store.events.add(file.owner, { key, type: 'retry', stage: plan.step, message: said }),
    );
    throw failure('SeatFailed', message, { afterMs: error.retryAfterMs });
  }
}

export function seatActivities(ledgers: LedgerRepository): SeatActivities {
  return {
    ask: (question) =>
      withHeartbeat((cancelled) =>
        answer(ledgers, question, cancelled).catch(async (error) => {
          if (error instanceof ApplicationFailure) throw error;
          if (Context.current().cancellationDetails?.cancelRequested) throw cancelled.reason;
          const { log, store, redact } = ledgers.service;
          if (!cancelled.aborted) log.error({ review: question.id, err: error }, 'ask failed');
          const message = await redact(messageOf(error));
          if (error instanceof Refusal) throw failure('SeatFailed', message);
          // A worker that stops, or a store that fails, is not the seat's fault, and costs it no attempt.
          if (cancelled.aborted || !(await store.isReachable())) throw failure('Interrupted', message);
          throw failure('Fault', `a fault in Tribunal, not in the model: ${message}`);
        }),
      ),
  };
}
