import {
  type Config,
  isIndependentEnough,
  modelNamesIn,
  protocols,
  Refusal,
  type ReviewSpec,
  Roster,
  type Seat,
  settingsFor,
  withFallbacks,
} from '@tribunal/core';
import type { Records } from '@tribunal/store';
import { omit } from 'es-toolkit';
import { reviewKey } from '../reuse/keys.ts';
import { reviewsOfContent } from '../reuse/siblings.ts';

/** The models that the config names as a fallback, and for no seat. */
function reserves(config: Config, project: string): string[] {
  const named = modelNamesIn(settingsFor(config, project).seats);
  return Object.values(config.models)
    .flatMap(({ fallback = [] }) => fallback)
    .filter((name) => !named.includes(name));
}

const isSeatedIn = (seats: readonly Seat[], name: string) => seats.some(({ model }) => model.name === name);

/** With `earlier`, a model that is only a fallback is dealt no seat unless it had one of those. */
export function seatReview(
  config: Config,
  project: string,
  { protocol, policy, options }: Pick<ReviewSpec, 'protocol' | 'policy' | 'options'>,
  earlier?: readonly Seat[],
) {
  const unseated = earlier ? reserves(config, project).filter((name) => !isSeatedIn(earlier, name)) : [];
  const roster = new Roster(omit(config.models, unseated), options.author);
  const named = settingsFor(config, project).seats;
  const { seats, independence } = protocols[protocol].seat({ roster, named, policy, options });
  if (!isIndependentEnough(independence, policy)) {
    const demand = `Policy demands ${policy.minIndependence} independence, but it would be ${independence.level}.`;
    throw new Refusal('invalid', `${demand} ${independence.reason} Configure another model.`);
  }
  return {
    seats: seats.map((seat) => withFallbacks(seat, config.models)),
    independence,
    authorModel: new Roster(config.models, options.author).authorModel,
    notes: roster.notes,
  };
}

/**
 * Seats that the config leaves open are dealt from all its models, so one that was added as a fallback can move them.
 * Content that was reviewed before that keeps the seats which it had, and so its key.
 */
export async function keepingSeats(records: Records, config: Config, project: string, spec: ReviewSpec) {
  if (!reserves(config, project).some((name) => isSeatedIn(spec.seats, name))) return spec;
  for (const { id, key } of await reviewsOfContent(records, project, spec)) {
    if (key === reviewKey(spec)) return spec;
    const earlier = await records.reviews.spec(id);
    // Otherwise naming an author once would keep a model from its seat for good.
    if (earlier.options.author !== spec.options.author) continue;
    try {
      const { seats, independence } = seatReview(config, project, spec, earlier.seats);
      if (reviewKey({ ...spec, seats }) === key) return { ...spec, seats, independence };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return spec;
}
