import { proxyActivities, proxyLocalActivities } from '@temporalio/workflow';
import type { CodeActivities, EndingActivities, GateActivities, HeavyStep, StepActivities } from '@tribunal/core';

/** Their writes are idempotent, and a fault is final, so the retries are only for outages and have no limit. */
const retry = { initialInterval: '200ms', maximumInterval: '10s' } as const;
const short = { startToCloseTimeout: '2m', retry } as const;
const long = { startToCloseTimeout: '30m', heartbeatTimeout: '15s', retry } as const;

export const gate = proxyLocalActivities<GateActivities>(short);

export const ending = proxyActivities<EndingActivities>(long);

/** Begins as a local activity, which spares a small review most of its cost. A heavy one moves to an ordinary activity. */
export async function runStep<Name extends keyof StepActivities>(
  name: Name,
  summary: string,
  ...args: Parameters<StepActivities[Name]>
): Promise<Awaited<ReturnType<StepActivities[Name]>>> {
  const light = await proxyLocalActivities({ ...short, summary })[name]?.(...args);
  return light === ('too heavy' satisfies HeavyStep) ? proxyActivities({ ...long, summary })[name]?.(...args) : light;
}

export const codeSteps = (taskQueue: string) =>
  // Each command keeps its own, far shorter, deadline.
  proxyActivities<CodeActivities>({ taskQueue, startToCloseTimeout: '24h', heartbeatTimeout: '10s', retry });
