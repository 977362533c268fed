import { milliseconds } from '../config/duration.ts';
import type { Seat } from '../config/seating.ts';
import type { ReviewSpec } from '../review/spec.ts';
import type { ReviewInput, SeatRoute } from './activities.ts';

export const modelQueue = (taskQueue: string, model: string): string => `${taskQueue}.model.${model}`;
export const checksQueue = (taskQueue: string): string => `${taskQueue}.checks`;

export const reviewInput = (id: string, { policy }: ReviewSpec, taskQueue: string): ReviewInput => ({
  id,
  checksQueue: checksQueue(taskQueue),
  decisionTimeoutMs: milliseconds(policy.decisionTimeout),
});

export const routeOf = ({ id, model }: Seat, taskQueue: string): SeatRoute => ({
  seat: id,
  model: model.name,
  queue: modelQueue(taskQueue, model.name),
  attempts: model.attempts,
  timeoutMs: milliseconds(model.timeout),
});
