import * as z from 'zod';
import { Refusal } from '../api/refusal.ts';
import { plural } from '../text/plural.ts';
import { type Model, type ModelSettings, type SeatChoice, storedModel } from './model.ts';
import { identityOf, makersName, mayBeSameModel, vendorOf } from './model-identity.ts';
import { IndependenceLevel } from './policy.ts';

/** Steps choose their seats by role. Every `reviewer` and `adviser` reads the target. */
export type SeatRole = 'reviewer' | 'adviser' | 'matcher' | 'verifier' | 'synthesizer' | 'judge' | 'juror' | 'fixer';

/** One chair at a review. Its id is a letter for those who raise findings, otherwise its role. */
export interface Seat {
  id: string;
  role: SeatRole;
  /** What sets it apart from the other seats of its role, such as a lens. */
  topic?: string;
  tier?: 'fast' | 'standard';
  /** The model that is asked first. A review's key names this one alone. */
  model: Model;
  /** The models that may answer in its place, in order. */
  fallbacks?: Model[];
  /** The review can do without it, so its model may stand in for another seat's, and then leaves this one. */
  dispensable?: boolean;
}

/** Every model that may answer for a seat, in order. A question and its saved reply name the one that was asked. */
export const modelsOf = (seat: Seat): Model[] => [seat.model, ...(seat.fallbacks ?? [])];

export function withFallbacks(seat: Seat, models: Record<string, ModelSettings>): Seat {
  const fallbacks = seat.model.fallback?.flatMap((name) => (models[name] ? storedModel(name, models[name]) : []));
  return fallbacks?.length ? { ...seat, fallbacks } : seat;
}

export const Independence = z.object({ level: IndependenceLevel, reason: z.string() });
export type Independence = z.infer<typeof Independence>;

/** C, S, X, I and K are kept for the ids of findings and clearances. */
export const seatLetter = (index: number): string => 'ABDEFGHJLMNOPQRTUVWYZ'.charAt(index);

export const seatsOf = <Seated extends { role: string }>(seats: readonly Seated[], role: string): Seated[] =>
  seats.filter((seat) => seat.role === role);

export const sameModel = (a: Model, b: Model): boolean => identityOf(a) === identityOf(b);

/** The configured models, from which a protocol fills its seats. */
export class Roster {
  /** What the report should say about seats that are not as the operator named them. */
  readonly notes: string[] = [];
  readonly #models: Model[];

  constructor(
    private readonly settings: Record<string, ModelSettings>,
    private readonly author?: string,
  ) {
    this.#models = Object.entries(settings).map(([name, model]) => storedModel(name, model));
    if (this.#models.length === 0) {
      const remedy =
        'Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or list models in the config (--config or TRIBUNAL_CONFIG).';
      throw new Refusal('invalid', `No model is configured. ${remedy}`);
    }
  }

  /** The identity of the model that wrote the target, if it is known. */
  get authorModel(): string | undefined {
    const named = this.#named(this.author);
    return named ? identityOf(named) : this.author && makersName(this.author);
  }

  /** For a seat that judges nothing, which the author's model may therefore take. */
  worker(name: string | undefined, apartFrom: readonly Model[]): Model {
    return this.#named(name) ?? leastLike(this.#models, apartFrom);
  }

  /** The named model unless it wrote the target; otherwise the one least like those in `apartFrom`. */
  judge(seat: string, name: string | undefined, apartFrom: readonly Model[]): Model {
    const named = this.#named(name);
    if (named && !this.#isAuthor(named)) return named;
    const candidates = this.#models.filter((model) => !this.#isAuthor(model));
    if (candidates.length === 0) {
      const message = `Every configured model is the author, "${this.author}". Configure another one.`;
      throw new Refusal('invalid', message, 'author');
    }
    const chosen = leastLike(candidates, apartFrom, named && vendorOf(named));
    if (named) this.#noteMove(seat, named, chosen);
    return chosen;
  }

  /** Seats that should differ from each other. Names that stand are counted first, so stand-ins avoid them. */
  judges(wanted: readonly { seat: string; name?: string | undefined }[]): Model[] {
    const taken = wanted.flatMap(({ name }) => this.#named(name) ?? []).filter((model) => !this.#isAuthor(model));
    return wanted.map(({ seat, name }) => {
      const model = this.judge(seat, name, taken);
      if (model.name !== name) taken.push(model);
      return model;
    });
  }

  /** As `judges`, for seats that go by name and may have an effort of their own. Earlier seats get first pick. */
  fill<Name extends string>(
    names: readonly Name[],
    choices: Partial<Record<Name, SeatChoice | undefined>> = {},
  ): Record<Name, Model> {
    const wanted = names.map((seat) => {
      const choice: SeatChoice | undefined = choices[seat];
      return typeof choice === 'string'
        ? { seat, name: choice }
        : { seat, name: choice?.model, effort: choice?.effort };
    });
    const usual = new Roster(this.settings).judges(wanted);
    // With a model to spare, the author's seat alone moves, within its vendor if it can. Otherwise all are dealt again.
    const spare = this.#models.filter(
      (model) => !this.#isAuthor(model) && !usual.some((other) => sameModel(model, other)),
    );
    const [vendor] = usual.filter((model) => this.#isAuthor(model)).map(vendorOf);
    const alternate = spare.find((model) => vendorOf(model) === vendor) ?? spare[0];
    const seated = alternate ? usual.map((model) => (this.#isAuthor(model) ? alternate : model)) : this.judges(wanted);
    const entries = seated.map((model, index) => {
      const [{ seat, name, effort } = { seat: '' }, displaced] = [wanted[index], usual[index]];
      if ((alternate || !name) && displaced && this.#isAuthor(displaced)) this.#noteMove(seat, displaced, model);
      return [seat, effort && (model.provider !== 'command' || model.agent) ? { ...model, effort } : model];
    });
    return Object.fromEntries(entries);
  }

  #noteMove(seat: string, from: Model, to: Model): void {
    this.notes.push(`Seat ${seat} moved from ${from.name}, the author's model, to ${to.name}.`);
  }

  #named(name: string | undefined): Model | undefined {
    return this.#models.find((model) => model.name === name);
  }

  #isAuthor(model: Model): boolean {
    return identityOf(model) === this.authorModel;
  }
}

function leastLike(candidates: readonly Model[], seated: readonly Model[], vendor?: string): Model {
  const likeness = (model: Model) =>
    seated.filter((other) => sameModel(model, other)).length * 1_000 +
    seated.filter((other) => vendorOf(other) === vendorOf(model)).length * 2 +
    // Of two entries for one model, each gets a seat before either gets a second.
    seated.filter(({ name }) => name === model.name).length / 100 -
    Number(vendorOf(model) === vendor);
  return candidates.reduce((best, model) => (likeness(model) < likeness(best) ? model : best));
}

/** `among` names the seats that it was worked out from, so that it can be again once they have answered. */
export function independenceOf(
  seats: readonly Seat[],
  modelsIn: (seat: Seat) => Model[] = ({ model }) => [model],
): Independence & { among: string[] } {
  const sittings = seats.flatMap((seat) => modelsIn(seat).map((model) => ({ seat, model })));
  const sharing = (isSame: typeof sameModel) =>
    sittings.filter(({ seat, model }) => sittings.some((other) => other.seat !== seat && isSame(model, other.model)));
  const namesOf = (some: typeof sittings) => [...new Set(some.map(({ seat }) => seat.id))].join(', ');
  const [shared, alike] = [sharing(sameModel), sharing(mayBeSameModel)];
  const names = namesOf(shared);
  const rated = (level: IndependenceLevel, reason: string) => ({ level, reason, among: seats.map(({ id }) => id) });
  if (shared.some(({ model }) => model.provider === 'command')) {
    return rated('degraded', `Seats ${names} share a program, whose isolation Tribunal cannot vouch for.`);
  }
  if (shared.length > 0) return rated('partial', `Seats ${names} share a model, in separate contexts.`);
  if (alike.length > 0)
    return rated('partial', `Seats ${namesOf(alike)} may share a model, since their names do not tell them apart.`);
  const count = new Set(sittings.map(({ model }) => identityOf(model))).size;
  return rated('full', `${plural(count, 'different model')}, in separate contexts.`);
}
