// The activities that workflows of release 1.0.0 call. It goes together with packages/workflows/src/release-1.0.0.ts.
import type {
  CodeActivities,
  DecisionTrigger,
  EndingActivities,
  GateActivities,
  LedgerRef,
  LedgerSummary,
  ModelActivities,
  ModelStep,
  SeatFailure,
  StepActivities,
  Wait,
} from '@tribunal/core';

interface Queues {
  main: StepActivities & GateActivities & EndingActivities;
  checks: CodeActivities;
  models: ModelActivities;
}

/** Those workflows loop while a count is above zero. */
const countsOf = ({ version, failed, due }: LedgerSummary) => ({
  version,
  failed,
  blocking: Number(due.includes('debate-review')),
  fixable: Number(due.includes('fix')),
});

export function withRelease1Names({ main, checks, models }: Queues): Queues {
  const old = {
    async freeze(id: string) {
      const summary = await main.freezeTarget(id);
      return summary && { standing: countsOf(summary), settled: summary.due.length === 0 };
    },
    async openStep(ledger: LedgerRef, step: ModelStep) {
      const planned = await main.planStep(ledger, step);
      return 'parts' in planned ? { parts: planned.parts } : countsOf(planned);
    },
    closeStep: async (ledger: LedgerRef, failures: SeatFailure[]) => countsOf(await main.recordStep(ledger, failures)),
    async conclude(ledger: LedgerRef, wait: Wait) {
      const { summary, ...conclusion } = await main.concludeReview(ledger, wait);
      return { ...conclusion, standing: countsOf(summary) };
    },
    async decide(ledger: LedgerRef, wait: number, trigger: DecisionTrigger) {
      const decided = await main.takeDecision(ledger, wait, trigger);
      return decided && { action: decided.action, standing: countsOf(decided.summary) };
    },
    abandon: main.abandonReview,
  };
  const oldChecks = { runChecks: async (ledger: LedgerRef) => countsOf(await checks.checks(ledger)) };
  const oldModels = { ask: models.review };
  return { main: { ...main, ...old }, checks: { ...checks, ...oldChecks }, models: { ...models, ...oldModels } };
}
