import { proxyActivities, proxyLocalActivities } from '@temporalio/workflow';
import type {
  CheckActivities,
  LedgerActivities,
  LedgerRef,
  LedgerSummary,
  Resumption,
  ReviewInput,
} from '@tribunal/core';
import { askSeat } from './seat.ts';

/** Store writes are idempotent, so their retries are uncapped. */
export const ledgers = proxyLocalActivities<LedgerActivities>({
  startToCloseTimeout: '2m',
  retry: { initialInterval: '200ms', maximumInterval: '10s' },
});

/** Ends a protocol early. The ledger already says why. */
class StepFailed extends Error {}

export async function untilStepFails(work: Promise<void> | undefined): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
  }
}

/** The steps that protocols are written in, over the little state that a workflow holds. */
export class Run {
  #roundsSpent: number;
  #hasBaseline: boolean;

  constructor(
    readonly input: ReviewInput,
    public standing: LedgerSummary,
    resumption?: Resumption,
  ) {
    this.#roundsSpent = resumption?.roundsSpent ?? 0;
    this.#hasBaseline = resumption?.hasBaseline ?? false;
  }

  get ledger(): LedgerRef {
    return { id: this.input.id, version: this.standing.version };
  }

  /** Whether there is something to fix, and a round left to do it in. */
  get mayFix(): boolean {
    return this.standing.fixable > 0 && this.#roundsSpent < this.input.fixRounds;
  }

  /** Puts a step to every seat of some roles, in parallel and blind to each other. Skipped if it has nothing to do. */
  async ask(step: string, roles: string | string[], round = this.#roundsSpent): Promise<void> {
    const { ledger } = this;
    const seats = this.input.seats.filter((seat) => [roles].flat().includes(seat.role));
    const opened = await ledgers.openStep(
      ledger,
      step,
      round,
      seats.map((seat) => seat.id),
    );
    if (!('parts' in opened)) return this.#advance(opened);
    const failures = await Promise.all(seats.map((seat) => askSeat(ledger, seat, opened.parts)));
    this.#advance(await ledgers.closeStep(ledger, failures.flat()));
  }

  async runChecks(): Promise<void> {
    const { runChecks } = proxyActivities<CheckActivities>({
      taskQueue: this.input.checksQueue,
      // Each check keeps its own, far shorter, deadline.
      startToCloseTimeout: '24h',
      heartbeatTimeout: '10s',
      retry: { maximumInterval: '30s' },
    });
    this.#hasBaseline = true;
    this.#advance(await runChecks(this.ledger));
  }

  /** Spends one round: the fix, then the checks and tests on what it made. */
  async fix(): Promise<void> {
    // The baseline comes first, so that no fixer is paid when the checks cannot run.
    if (this.input.hasChecks && !this.#hasBaseline) await this.runChecks();
    this.#roundsSpent += 1;
    await this.ask('fix', 'fixer');
    if (this.input.hasChecks) await this.runChecks();
  }

  /** One round with its re-judgment. */
  async correct(): Promise<void> {
    await this.fix();
    await this.ask('rejudge', 'reviewer');
  }

  #advance(standing: LedgerSummary): void {
    this.standing = standing;
    if (standing.failed) throw new StepFailed();
  }
}
