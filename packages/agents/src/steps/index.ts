import type { Step } from '../step.ts';
import { fix } from './fix.ts';
import { match } from './match.ts';
import { rejudge } from './rejudge.ts';
import { review } from './review.ts';
import { verify } from './verify.ts';

const steps: Step[] = [review, match, verify, fix, rejudge];

export function stepNamed(name: string): Step {
  const step = steps.find((candidate) => candidate.name === name);
  if (!step) throw new Error(`There is no step "${name}".`);
  return step;
}
