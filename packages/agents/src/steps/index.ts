import type { Step } from '../step.ts';
import { crossReview, debateReview, synthesis } from './debate.ts';
import { fix } from './fix.ts';
import { gateReview } from './gates.ts';
import { judge, lens, lensVerify } from './lenses.ts';
import { match } from './match.ts';
import { juror, panelReview } from './panel.ts';
import { rejudge } from './rejudge.ts';
import { review } from './review.ts';
import { verify } from './verify.ts';

const steps: Step[] = [
  review,
  match,
  verify,
  fix,
  rejudge,
  lens,
  lensVerify,
  judge,
  gateReview,
  debateReview,
  crossReview,
  synthesis,
  panelReview,
  juror,
];

export function stepNamed(name: string): Step {
  const step = steps.find((candidate) => candidate.name === name);
  if (!step) throw new Error(`There is no step "${name}".`);
  return step;
}
