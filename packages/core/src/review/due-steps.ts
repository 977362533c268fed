import type { StepName } from '../contracts/steps.ts';
import { hasUnreadFiles, reproductionConditions } from '../protocols/conditions.ts';
import { protocols } from '../protocols/index.ts';
import { hasNothingToReview } from './gate.ts';
import type { Ledger } from './ledger.ts';
import type { ReviewSpec } from './spec.ts';

const stepsOf = ({ protocol }: ReviewSpec) => Object.keys(protocols[protocol].steps) as StepName[];

/** The stages that a page or a report draws for a review. */
export function stagesOf(spec: ReviewSpec): string[] {
  const unusual = ['challenge', 'second-opinion', ...(spec.policy.run ? [] : Object.keys(reproductionConditions))];
  const steps = stepsOf(spec).filter((step) => !unusual.includes(step));
  return ['freeze', ...steps, 'verdict'];
}

/** The steps that have something to do. The workflow chooses by these, and the worker runs no other. */
export function dueSteps(ledger: Ledger, spec: ReviewSpec): StepName[] {
  if (hasNothingToReview(ledger, spec)) return [];
  // After a failure, seats may still read, but nothing is judged or fixed on results that are missing.
  if (ledger.failures.length > 0 && !hasUnreadFiles(ledger)) return [];
  return stepsOf(spec).filter((step) => protocols[spec.protocol].steps[step]?.(ledger, spec));
}
