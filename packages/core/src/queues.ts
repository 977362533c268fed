import type { Brief } from './brief.ts';
import { automaticRounds } from './correction.ts';
import { milliseconds } from './duration.ts';
import type { ReviewInput } from './orchestration.ts';

export const modelQueue = (taskQueue: string, model: string): string => `${taskQueue}.model.${model}`;
export const checksQueue = (taskQueue: string): string => `${taskQueue}.checks`;

export function reviewInput(id: string, brief: Brief, taskQueue: string): ReviewInput {
  return {
    id,
    seats: brief.seats.map(({ id, role, model }) => ({
      id,
      role,
      queue: modelQueue(taskQueue, model.name),
      attempts: model.attempts,
      timeoutMs: milliseconds(model.timeout),
    })),
    fixRounds: automaticRounds(brief),
    hasChecks: brief.policy.checks.length > 0 || brief.policy.testCommand !== null,
    iterations: brief.options.iterations,
    checksQueue: checksQueue(taskQueue),
    decisionTimeoutMs: milliseconds(brief.policy.decisionTimeout),
  };
}
