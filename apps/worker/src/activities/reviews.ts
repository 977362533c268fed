// The activities of a review's workflow, by the task queue that serves them.

import { Context } from '@temporalio/activity';
import { modelSteps } from '@tribunal/agents';
import type {
  CodeActivities,
  EndingActivities,
  GateActivities,
  ModelActivities,
  Question,
  StepActivities,
} from '@tribunal/core';
import {
  abandonReview,
  concludeReview,
  freezeTarget,
  type Job,
  ownerOf,
  planStep,
  recordStep,
  runCodeStep,
  runObstacle,
  type Service,
  scopeOf,
  takeDecision,
} from '@tribunal/reviews';
import { withHeartbeat } from '../heartbeat.ts';
import { sharingCalls } from './calls-in-flight.ts';
import { endingOnFaults, forOwnReview, lightIfLocal } from './guards.ts';
import { callModel, type Equipment } from './model-call.ts';
import { release1Activities } from './release-1.0.0.ts';

/** `graceOver` interrupts the model calls that are still in flight. */
export function reviewActivities(service: Service, equipment: Equipment, adminToken: string, graceOver: AbortSignal) {
  const { workspaces } = equipment;
  const scopeFor = async (id: string) => scopeOf(await ownerOf(service, id), Context.current().cancellationSignal);
  async function asJob<Args extends unknown[], Result>(id: string, job: Job<Args, Result>, ...args: Args) {
    return service.run(await scopeFor(id), job, ...args);
  }
  /** A step comes as an ordinary activity only once it has proved heavy. */
  async function asStep<Args extends unknown[], Result>(id: string, job: Job<Args, Result>, ...args: Args) {
    return service.run({ ...(await scopeFor(id)), isHeavy: !Context.current().info.isLocal }, job, ...args);
  }
  const steps: StepActivities = {
    freezeTarget: (id) =>
      withHeartbeat(async () => asStep(id, freezeTarget, id, await runObstacle(service, workspaces, id))),
    planStep: (ledger, step) => withHeartbeat(() => asStep(ledger.id, planStep, ledger, step)),
    recordStep: (ledger, failures) => withHeartbeat(() => asStep(ledger.id, recordStep, ledger, failures)),
  };
  const gate: GateActivities & EndingActivities = {
    abandonReview: (id, cause) => withHeartbeat(() => asJob(id, abandonReview, id, cause)),
    concludeReview: (ledger, wait) => asJob(ledger.id, concludeReview, ledger, wait),
    takeDecision: (ledger, wait, trigger) => asJob(ledger.id, takeDecision, ledger, { wait, trigger, adminToken }),
  };
  const checks: CodeActivities = {
    checks: (ledger) => withHeartbeat((cancelled) => runCodeStep(service, workspaces, ledger, 'checks', cancelled)),
    reproduce: (ledger) =>
      withHeartbeat((cancelled) => runCodeStep(service, workspaces, ledger, 'reproduce', cancelled)),
  };
  const call = sharingCalls(service, (question, end) => callModel(service, equipment, question, end), graceOver);
  // One function under the name of every step, so that a history says what each call was for.
  const ask = (question: Question) => withHeartbeat((cancelled) => call(question, cancelled));
  const models = Object.fromEntries(modelSteps.map((step) => [step, ask])) as ModelActivities;

  const guarded = <Activities extends object>(activities: Activities) =>
    forOwnReview(endingOnFaults(service, activities));

  const old = release1Activities({ ...steps, ...gate, ...checks, ...models });
  return {
    main: guarded({ ...lightIfLocal(steps), ...gate, ...old.main }),
    checks: guarded({ ...checks, ...old.checks }),
    models: forOwnReview({ ...models, ...old.models }),
  };
}
