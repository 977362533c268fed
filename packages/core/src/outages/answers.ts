// Who really answered a review's questions.
import type { Model } from '../config/model.ts';
import { IndependenceLevel } from '../config/policy.ts';
import { type Independence, independenceOf, type Seat } from '../config/seating.ts';
import type { ModelStep } from '../contracts/steps.ts';
import type { Trouble } from './trouble.ts';

/** The questions of one step that one model answered in one seat. */
export interface Answers {
  step: ModelStep;
  round: number;
  seat: string;
  model: Model;
  /** The step's chunks, counted from 1. One that was split can have had two models. */
  chunks: number[];
  /** Set if it is a fallback: the seat's own model, and why that did not answer. */
  inPlaceOf?: { model: string; why: Trouble } | undefined;
}

/** As much of a review's spec as says who may answer. */
export interface Seating {
  seats: Seat[];
  independence: Independence & { among?: string[] };
  /** The identity of the model that wrote the target, if the submitter named one. */
  authorModel?: string | undefined;
  policy: { minIndependence: IndependenceLevel };
  follows: string[];
}

/** A retry enters some answers again, and they count once. */
export function mergeAnswers(all: readonly Answers[]): Answers[] {
  const merged = new Map<string, Answers>();
  for (const answers of all) {
    const { step, round, seat, model, inPlaceOf } = answers;
    const key = JSON.stringify([step, round, seat, model.name, inPlaceOf?.why]);
    const chunks = new Set([...(merged.get(key)?.chunks ?? []), ...answers.chunks]);
    merged.set(key, { ...answers, chunks: [...chunks].sort((a, b) => a - b) });
  }
  return [...merged.values()];
}

/** The seats of a panel's tier share one model by design, and so count as one chair. */
export const chairOf = ({ id, tier }: Seat): string => tier ?? id;

type Sitting = Pick<Answers, 'seat' | 'model'>;

/** The review's independence by the models that answered. A seat that has not answered counts with its own. */
export function independenceAsAnswered(spec: Seating, answers: readonly Sitting[] = []): Independence {
  const { among, ...planned } = spec.independence;
  if (!among) return planned;
  const modelsIn = (seat: Seat) => {
    const chair = spec.seats.filter((other) => chairOf(other) === chairOf(seat)).map(({ id }) => id);
    const models = answers.filter((one) => chair.includes(one.seat)).map(({ model }) => model);
    // What a follow-up takes over was read by the seat's own model.
    return models.length === 0 || spec.follows.length > 0 ? [...models, seat.model] : models;
  };
  const { level, reason } = independenceOf(
    spec.seats.filter(({ id }) => among.includes(id)),
    modelsIn,
  );
  return { level, reason };
}

export function isIndependentEnough({ level }: Independence, { minIndependence }: Seating['policy']): boolean {
  return IndependenceLevel.options.indexOf(level) >= IndependenceLevel.options.indexOf(minIndependence);
}
