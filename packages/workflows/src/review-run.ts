import { proxyActivities } from '@temporalio/workflow';
import type {
  CodeStep,
  LedgerRef,
  LedgerSummary,
  ModelActivities,
  ModelStep,
  Questions,
  ReviewInput,
  StepName,
} from '@tribunal/core';
import { codeSteps, runStep } from './activities.ts';
import { askSeat, modelCallOptions } from './ask-seat.ts';

/** Ends a protocol early. The ledger already says why. */
export class StepFailed extends Error {}

/** Waits for some steps, and goes on even if one of them has failed. */
export async function despiteFailure(work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
  }
}

/** Such as "chunk 2 of 5". A part that was split off another has that one's id, a dot and more. */
function describePart(part: string, parts: readonly string[]): string {
  const [whole = '', ...pieces] = part.split('.');
  return `chunk ${parts.indexOf(whole) + 1} of ${parts.length}${pieces.length > 0 ? ', in part' : ''}`;
}

/** A review as its workflow sees it. Each protocol adds its own conditions and verbs to those that all share. */
export class ReviewRun {
  /** The step that is running, for the status query. */
  step: StepName | null = null;

  constructor(
    private readonly input: ReviewInput,
    public summary: LedgerSummary,
  ) {}

  get ledger(): LedgerRef {
    return { id: this.input.id, version: this.summary.version };
  }

  mayFix = () => this.isDue('fix');
  needsChecks = () => this.isDue('checks');
  hasFindingsToRejudge = () => this.isDue('rejudge');
  hasReproductions = () => this.isDue('reproduce') || this.isDue('confirm');

  fix = () => this.ask('fix');
  check = () => this.run('checks');
  rejudge = () => this.ask('rejudge');
  /** Runs the reproductions that are due, or has a second seat confirm those that have failed. */
  reproduce = () => (this.isDue('confirm') ? this.ask('confirm') : this.run('reproduce'));

  /** The verifier hears what authors have challenged. To clear what reviewers agreed on, they are asked too. */
  async hearChallenges(): Promise<void> {
    if (this.isDue('challenge')) await this.ask('challenge');
    if (this.isDue('second-opinion')) await this.ask('second-opinion');
  }

  /** Whether a step has something to do, by the condition that the protocol's rules give it. */
  protected isDue(step: StepName): boolean {
    return this.summary.due.includes(step);
  }

  /** Puts a step to its seats, in parallel and blind to each other. */
  protected ask(step: ModelStep): Promise<void> {
    return this.#advance(step, async () => {
      const { ledger } = this;
      const planned = await runStep('planStep', `plan ${step}`, ledger, step);
      if (!('parts' in planned)) return planned;
      const failures = await Promise.all(planned.routes.map((route) => this.#askSeat(step, route, planned.parts)));
      return runStep('recordStep', `record ${step}`, ledger, failures.flat());
    });
  }

  /** Runs a step of plain code. */
  protected run(step: CodeStep): Promise<void> {
    return this.#advance(step, () => codeSteps(this.input.checksQueue)[step](this.ledger));
  }

  #askSeat(step: ModelStep, own: Questions['routes'][number], parts: readonly string[]) {
    const { seat, fallbacks = [] } = own;
    const calls = [own, ...fallbacks].map((route) => (part: string) => {
      const { model } = route;
      const summary = `${step}, seat ${seat}, ${describePart(part, parts)}${route === own ? '' : ', by a fallback'}`;
      const call = proxyActivities<ModelActivities>(modelCallOptions(route))[step];
      return call.executeWithOptions({ summary }, [{ ...this.ledger, seat, part, model }]);
    });
    return askSeat(seat, parts, ...calls);
  }

  async #advance(step: StepName, work: () => Promise<LedgerSummary>): Promise<void> {
    this.step = step;
    this.summary = await work();
    this.step = null;
    if (this.summary.failed) throw new StepFailed();
  }
}
