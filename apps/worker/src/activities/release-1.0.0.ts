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

type Activities = StepActivities & GateActivities & EndingActivities & CodeActivities & ModelActivities;

/** Those workflows loop while a count is above zero. */
const countsOf = ({ version, failed, due }: LedgerSummary) => ({
  version,
  failed,
  blocking: Number(due.includes('debate-review')),
  fixable: Number(due.includes('fix')),
});

/** By task queue. Their workflows cannot move a heavy step out of a local activity, so `current` must never give one up. */
export function release1Activities(current: Activities) {
  const main = {
    async freeze(id: string) {
      const summary = await current.freezeTarget(id);
      return summary && { standing: countsOf(summary), settled: summary.due.length === 0 };
    },
    async openStep(ledger: LedgerRef, step: ModelStep) {
      const planned = await current.planStep(ledger, step);
      return 'parts' in planned ? { parts: planned.parts } : countsOf(planned);
    },
    closeStep: async (ledger: LedgerRef, failures: SeatFailure[]) =>
      countsOf(await current.recordStep(ledger, failures)),
    async conclude(ledger: LedgerRef, wait: Wait) {
      const { summary, ...conclusion } = await current.concludeReview(ledger, wait);
      return { ...conclusion, standing: countsOf(summary) };
    },
    async decide(ledger: LedgerRef, wait: number, trigger: DecisionTrigger) {
      const decided = await current.takeDecision(ledger, wait, trigger);
      return decided && { action: decided.action, standing: countsOf(decided.summary) };
    },
    abandon: current.abandonReview,
  };
  const checks = { runChecks: async (ledger: LedgerRef) => countsOf(await current.checks(ledger)) };
  return { main, checks, models: { ask: current.review } };
}
