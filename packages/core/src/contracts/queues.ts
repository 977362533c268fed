import { milliseconds } from '../config/duration.ts';
import { automaticRounds } from '../review/fix-rounds.ts';
import type { ReviewSpec } from '../review/spec.ts';
import type { ReviewInput } from './activities.ts';

export const modelQueue = (taskQueue: string, model: string): string => `${taskQueue}.model.${model}`;
export const checksQueue = (taskQueue: string): string => `${taskQueue}.checks`;

export function reviewInput(id: string, spec: ReviewSpec, taskQueue: string): ReviewInput {
  return {
    id,
    seats: spec.seats.map(({ id, role, model }) => ({
      id,
      role,
      queue: modelQueue(taskQueue, model.name),
      attempts: model.attempts,
      timeoutMs: milliseconds(model.timeout),
    })),
    fixRounds: automaticRounds(spec),
    hasChecks: spec.policy.checks.length > 0 || spec.policy.testCommand !== null,
    iterations: spec.options.iterations,
    checksQueue: checksQueue(taskQueue),
    decisionTimeoutMs: milliseconds(spec.policy.decisionTimeout),
  };
}
