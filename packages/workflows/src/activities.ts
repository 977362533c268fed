import { proxyActivities, proxyLocalActivities } from '@temporalio/workflow';
import type { CodeActivities, GateActivities, StepActivities } from '@tribunal/core';

/** Their writes are idempotent, and a fault is final, so the retries are only for outages and have no limit. */
const retry = { initialInterval: '200ms', maximumInterval: '10s' } as const;

export const steps = proxyActivities<StepActivities>({ startToCloseTimeout: '30m', heartbeatTimeout: '15s', retry });

export const gate = proxyLocalActivities<GateActivities>({ startToCloseTimeout: '2m', retry });

export const codeSteps = (taskQueue: string) =>
  // Each command keeps its own, far shorter, deadline.
  proxyActivities<CodeActivities>({ taskQueue, startToCloseTimeout: '24h', heartbeatTimeout: '10s', retry });
