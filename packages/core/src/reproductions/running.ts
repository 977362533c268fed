import type { ReviewSpec } from '../review/spec.ts';

/** Why none of a target's code may run, on any machine. Null if it may. */
export function whyTargetCannotRun({ untrusted, target }: Pick<ReviewSpec, 'untrusted' | 'target'>): string | null {
  if (untrusted) return "a fork's code is not run unless the operator allows it.";
  return target.type === 'diff' ? 'a diff holds only parts of files. Submit commits or files instead.' : null;
}

/** Why a review's seats may run nothing, on any machine. Null if they may. */
export const whySeatsCannotRun = (spec: ReviewSpec): string | null =>
  spec.policy.run ? whyTargetCannotRun(spec) : 'policy.run is off.';
