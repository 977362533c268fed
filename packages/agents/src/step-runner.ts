import {
  type Answers,
  type FailedQuestion,
  failuresOn,
  type Ledger,
  type Model,
  type ModelStep,
  mergeAnswers,
  modelsOf,
  type Obstacle,
  obstacleAmong,
  Refusal,
  type Seat,
  type SeatFailure,
  type StepPlan,
  toConfirm,
} from '@tribunal/core';
import { digestOf, type Explorer, Shell } from '@tribunal/targets';
import { memoize, uniqBy } from 'es-toolkit';
import { runAgent, type UsageMeter } from './agent.ts';
import { withBases } from './basis.ts';
import { completed } from './prompts/surroundings.ts';
import { ModelFailure, type ProgramHost } from './providers/provider.ts';
import { portableSchema, type Read, readReply } from './reply-schema.ts';
import type { Assignment, Gap, Step, StepResults } from './step.ts';
import type { StepContext } from './step-context.ts';
import { stepNamed } from './steps/index.ts';
import type { Lookups, Revisions } from './tools/tool.ts';

/** What is stored for one seat and one part. Its `next` parts have its id, a dot and their index. */
export interface SavedReply {
  answer?: unknown;
  /** The model that gave it, in full, since the seat of a retry may no longer have that model. */
  model?: Model;
  inPlaceOf?: Answers['inPlaceOf'];
  execution?: string;
  lookups?: Lookups;
  next: unknown[][];
}

/** The saved replies of one step of one review. */
export interface ReplyStore {
  find(seat: string, part: string): Promise<SavedReply | undefined>;
  /** The reply to `replaced` goes in the same write. */
  save(seat: string, part: string, reply: SavedReply, replaced?: string): Promise<SavedReply>;
  discard(seat: string, part: string): Promise<void>;
  all(): Promise<{ seat: string; part: string; body: SavedReply }[]>;
}

/** What a worker gives to one model call. */
interface Call {
  meter: UsageMeter;
  signal: AbortSignal;
  programHost: ProgramHost;
  explorer: Explorer;
  /** Stands between a question that has no saved reply and the purchase of one, which it may refuse by throwing. */
  buy?(purchase: () => Promise<SavedReply>): Promise<SavedReply>;
  show?: Revisions['show'];
  /** Has `readStepReply` run elsewhere. */
  read?(reply: ReplyText): Promise<Read<unknown>>;
}

/** Each call is about six events, and Temporal ends a history at 51,200. */
const mostCalls = 5_000;

/** A reply is kept under this name from the moment that it arrives until it has been anchored and masked. */
const asReceived = (part: string) => `${part}!received`;

/** What each model that was asked had to say. */
const reasonFrom = (failures: readonly FailedQuestion[]) =>
  failures.map(({ model, isFallback, message }) => (isFallback ? `fallback ${model}: ${message}` : message)).join('; ');

const answeredBy = (seat: Seat, { model = seat.model }: SavedReply): Seat => ({ ...seat, model });

const wireSchemas = memoize((step: Step) => ({
  running: { title: step.schemaName ?? step.name, ...portableSchema(step.reply) },
  reading: { title: step.schemaName ?? step.name, ...portableSchema(step.reply, 'reproduction') },
}));

/** A reply as it came, and what is needed to read it. It is plain data. */
export interface ReplyText {
  step: ModelStep;
  wire: 'running' | 'reading';
  text: string;
  shown: string[];
}

export function readStepReply({ step: name, wire, text, shown }: ReplyText): Read<unknown> {
  const step = stepNamed(name);
  return readReply({ json: wireSchemas(step)[wire], zod: step.reply }, text, shown);
}

/** Reading a shorter reply takes less time than handing it over. */
const longReply = 16_000;

/** One step of one review, from planning its parts to entering the answers in the ledger. */
export class StepRunner {
  readonly #step: Step;

  constructor(
    private readonly context: StepContext,
    private readonly plan: StepPlan,
    private readonly replies: ReplyStore,
    step = stepNamed(plan.step),
  ) {
    this.#step = step;
  }

  static async plan(context: StepContext, step: ModelStep): Promise<StepPlan> {
    const round = stepNamed(step).round?.(context.ledger) ?? context.ledger.fixes.length;
    const roles = stepNamed(step).roles(context.spec, context.ledger);
    const seats = context.spec.seats.filter(({ role }) => roles.includes(role));
    const parts = await stepNamed(step).parts(context, seats);
    if (parts.length * seats.length > mostCalls) {
      const remedy = 'Split the change, or seat models with more context.';
      throw new Refusal(
        'too-large',
        `The ${step} step needs ${parts.length * seats.length} calls, and ${mostCalls} is the most. ${remedy}`,
      );
    }
    // Named by content, and by what the ids in it stand for, so that a retry reuses a reply only for the same question.
    // How reproductions have run is left out: a retry may run one again, and must still find its replies.
    const { revision, observations, findings } = context.ledger;
    const state = digestOf(
      revision,
      [...observations, ...findings].map(({ id, code, claim }) => [id, code, claim]),
      ...toConfirm(context.ledger).map(({ reproduction }) => reproduction?.digest),
    );
    const named = parts.map((items) => ({ id: digestOf(items, state).slice(0, 12), items }));
    return { step, round, seats: seats.map(({ id }) => id), parts: named };
  }

  /** The next ledger after a step whose plan has no parts. */
  static async skip(context: StepContext, step: ModelStep): Promise<Ledger> {
    const next = stepNamed(step).unasked?.(context);
    if (!next) throw new Error(`The ${step} step is due, but has nothing to ask.`);
    return withBases(context, next, []);
  }

  /** Buys a reply unless one is saved, and returns the further parts that it calls for. */
  async answer(seat: Seat, part: string, call: Call): Promise<string[]> {
    const reply = (await this.replies.find(seat.id, part)) ?? (await this.#obtain(seat, part, call));
    // Also if it is saved already, since another attempt may have left its unmasked copy.
    const saved = await this.replies.save(seat.id, part, reply, asReceived(part));
    return saved.next.map((_, index) => `${part}.${index}`);
  }

  /** Enters whatever has been answered. The rest become gaps, for the reasons that are stored or else those given. */
  async close(
    failures: readonly SeatFailure[],
    otherwise: string,
    stored: readonly FailedQuestion[] = [],
  ): Promise<Ledger> {
    const saved = new Map((await this.replies.all()).map(({ seat, part, body }) => [`${seat} ${part}`, body]));
    const seats = this.plan.seats.map((id) => seatIn(this.context, id));
    const results: StepResults<unknown, unknown> = { round: this.plan.round, seats, answers: [], gaps: [] };
    const executions = new Map<string, string>();
    const { step, round } = this.plan;
    const { ledger } = this.context;
    const answers = [...(ledger.answers ?? [])];
    const obstacles = new Map<Gap<unknown>, Obstacle | undefined>();

    const collect = async (seat: Seat, part: string, items: unknown[], chunk: number): Promise<void> => {
      const reply = saved.get(`${seat.id} ${part}`);
      if (!reply) {
        const own = failures.filter((failure) => failure.seat === seat.id);
        // A seat that never failed was cut short, which is no fault of its own.
        const { reason = otherwise, fatal = true } = own.find((failure) => failure.part === part) ?? own[0] ?? {};
        const causes = failuresOn(stored, seat.id, part);
        const gap = { seat, items, reason: reasonFrom(causes) || reason, fatal };
        results.gaps.push(gap);
        obstacles.set(gap, obstacleAmong(causes));
        return;
      }
      if (reply.execution) {
        const first = executions.get(`${part} ${reply.execution}`);
        if (first) {
          // Discarded, so that a retry buys a reply of its own.
          await this.replies.discard(seat.id, part);
          results.gaps.push({
            seat,
            items,
            reason: `its reply is the same execution as seat ${first}'s, so the two count as one`,
            fatal: false,
          });
          return;
        }
        executions.set(`${part} ${reply.execution}`, seat.id);
        const { model = seat.model, inPlaceOf, answer, lookups } = reply;
        results.answers.push({ seat: { ...seat, model }, byFallback: inPlaceOf !== undefined, items, answer, lookups });
        answers.push({ step, round, seat: seat.id, model, chunks: [chunk], inPlaceOf });
      }
      for (const [index, next] of reply.next.entries()) await collect(seat, `${part}.${index}`, next, chunk);
    };
    for (const seat of seats)
      for (const [index, { id, items }] of this.plan.parts.entries()) await collect(seat, id, items, index + 1);
    const next = await withBases(this.context, await this.#step.record(this.context, results), results.answers);
    const answered = { ...next, answers: mergeAnswers(answers) };
    // A quorum may have made up for the gaps, and an earlier failure has a cause of its own.
    if (next.failures.length === 0 || ledger.failures.length > 0) return answered;
    const causes = results.gaps.map(
      (gap): Obstacle => obstacles.get(gap) ?? { seat: gap.seat.id, model: gap.seat.model.name, why: 'other' },
    );
    return { ...answered, obstacles: uniqBy(causes, (cause) => JSON.stringify(cause)) };
  }

  async #itemsOf(
    seat: Seat,
    part: string,
  ): Promise<Pick<Assignment<unknown>, 'items' | 'secondAsking' | 'overflowed'>> {
    const [root, ...path] = part.split('.');
    let items = this.plan.parts.find(({ id }) => id === root)?.items;
    let [secondAsking, overflowed] = [false, false];
    for (const [depth, index] of path.entries()) {
      const parent = await this.replies.find(seat.id, [root, ...path.slice(0, depth)].join('.'));
      items = parent?.next[Number(index)];
      secondAsking ||= parent?.execution !== undefined;
      overflowed ||= parent?.execution === undefined;
    }
    if (!items) throw new Error(`The ${this.plan.step} step has no part ${part}.`);
    return { items, secondAsking, overflowed };
  }

  async #obtain(seat: Seat, part: string, call: Call): Promise<SavedReply> {
    const { context, replies } = this;
    const assignment = { context, seat, round: this.plan.round, ...(await this.#itemsOf(seat, part)) };
    const purchase = () => this.#buy(assignment, call);
    const { answer: reply, ...received } =
      (await replies.find(seat.id, asReceived(part))) ??
      (await replies.save(seat.id, asReceived(part), await (call.buy?.(purchase) ?? purchase())));
    if (!received.execution) return received;

    const { answer, skipped = [] } = await this.#step.accept(reply, {
      ...assignment,
      seat: answeredBy(seat, received),
    });
    if (skipped.length > 0 && assignment.secondAsking) {
      await replies.discard(seat.id, asReceived(part));
      throw new ModelFailure('unusable', 'it left files out of `inspected`, although asked for them twice');
    }
    return { ...received, answer, next: skipped.length > 0 ? [skipped] : [] };
  }

  /** The model's reply as it came, or the halves of a question that is too long for it. */
  async #buy(assignment: Assignment<unknown>, call: Call): Promise<SavedReply> {
    const { meter, signal, programHost, explorer, show } = call;
    const { context, seat, items } = assignment;
    const step = this.#step;
    const { id: review, snapshots, spec, ledger } = context;
    const { prompt, passages } = await completed(await step.prompt(assignment), context, call);
    const { base, encodings } = spec.target;
    const readable = step.readable?.(context);
    const copies = { review, snapshots, setup: spec.policy.setup, signal };
    const shell = ledger.mayRun && readable ? new Shell(programHost.workspaces, copies, spec.limits) : null;
    const wire = ledger.mayRun ? 'running' : 'reading';
    try {
      const { reply, execution, lookups } = await runAgent({
        model: seat.model,
        prompt,
        schema: { name: step.schemaName ?? step.name, json: wireSchemas(stepNamed(step.name))[wire] },
        async read(text, shown) {
          const read = (text.length >= longReply && call.read) || readStepReply;
          return read({ step: step.name, wire, text, shown });
        },
        problems: (given) => step.problems?.(given, assignment) ?? [],
        warnings: async (given) => (shell && (await step.warnings?.(given, assignment))) ?? [],
        revisions: readable ? { snapshots, searcher: explorer.searcher, head: readable, base, encodings, show } : null,
        shell,
        limits: spec.limits,
        programHost,
        meter,
        signal,
      });
      // A source other than the revision under review is one of the review's options, and is compared as such.
      const inRevision = readable === ledger.revision ? lookups : { paths: [], searches: [] };
      return { answer: reply, model: seat.model, execution, lookups: { ...inRevision, passages }, next: [] };
    } catch (error) {
      if (!(error instanceof ModelFailure) || error.kind !== 'overflow') throw error;
      // A question that follows an overflow has no context, so one that cannot be halved may yet fit.
      const next = (await step.halve?.(items, context)) ?? (passages.length > 0 && [items]);
      if (next) return { next };
      throw error;
    } finally {
      await shell?.close();
    }
  }
}

/** A seat with one of its models in it; by default, the first. */
export function seatIn({ spec }: StepContext, id: string, modelName?: string): Seat {
  const seat = spec.seats.find((candidate) => candidate.id === id);
  const model = seat && modelsOf(seat).find(({ name }) => modelName === undefined || name === modelName);
  if (!seat || !model) throw new Refusal('conflict', `The review has no seat ${id} with such a model.`);
  return { ...seat, model };
}
