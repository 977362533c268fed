// The activities of a review's workflow, by the task queue that serves them.
import { modelSteps } from '@tribunal/agents';
import type { CodeActivities, GateActivities, ModelActivities, Question, StepActivities } from '@tribunal/core';
import {
  abandonReview,
  concludeReview,
  freezeTarget,
  type LedgerRepository,
  planStep,
  recordStep,
  runCodeStep,
  takeDecision,
} from '@tribunal/reviews';
import { withHeartbeat } from '../heartbeat.ts';
import { endingOnFaults, forOwnReview } from './guards.ts';
import { callModel } from './model-call.ts';
import { withRelease1Names } from './release-1.0.0.ts';

export function reviewActivities(ledgers: LedgerRepository, adminToken: string) {
  const main: StepActivities & GateActivities = {
    freezeTarget: (id) => withHeartbeat(() => freezeTarget(ledgers, id)),
    planStep: (ledger, step) => withHeartbeat(() => planStep(ledgers, ledger, step)),
    recordStep: (ledger, failures) => withHeartbeat(() => recordStep(ledgers, ledger, failures)),
    abandonReview: (id, cause) => withHeartbeat(() => abandonReview(ledgers, id, cause)),
    concludeReview: (ledger, wait) => concludeReview(ledgers, ledger, wait),
    takeDecision: (ledger, wait, trigger) => takeDecision(ledgers, ledger, { wait, trigger, adminToken }),
  };
  const checks: CodeActivities = {
    checks: (ledger) => withHeartbeat((cancelled) => runCodeStep(ledgers, ledger, 'checks', cancelled)),
    reproduce: (ledger) => withHeartbeat((cancelled) => runCodeStep(ledgers, ledger, 'reproduce', cancelled)),
  };
  // One function under the name of every step, so that a history says what each call was for.
  const ask = (question: Question) => withHeartbeat((cancelled) => callModel(ledgers, question, cancelled));
  const models = Object.fromEntries(modelSteps.map((step) => [step, ask])) as ModelActivities;

  return withRelease1Names({
    main: forOwnReview(endingOnFaults(ledgers.service, main)),
    checks: forOwnReview(endingOnFaults(ledgers.service, checks)),
    models: forOwnReview(models),
  });
}
