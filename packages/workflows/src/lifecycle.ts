import {
  ActivityFailure,
  CancellationScope,
  condition,
  defineQuery,
  defineSignal,
  isCancellation,
  setHandler,
  TemporalFailure,
} from '@temporalio/workflow';
import type { Decided, LedgerSummary, ReviewInput } from '@tribunal/core';
import { ending, gate, runStep } from './activities.ts';
import { runIfRelease1 } from './release-1.0.0.ts';
import { despiteFailure, type ReviewRun } from './review-run.ts';

interface Status {
  /** `freeze`, a step's name, `verdict`, or `decision` while it waits for a person. */
  stage: string;
  ledgerVersion: number | null;
  due: string[];
}

const decisionSignal = defineSignal<[unknown]>('decision');
const predecessorStoppedSignal = defineSignal('predecessorStopped');
const statusQuery = defineQuery<Status>('status');

/** Waits, if it must, for the reviews that this one follows. */
async function freeze(id: string): Promise<LedgerSummary> {
  for (;;) {
    let mayTryAgain = false;
    setHandler(predecessorStoppedSignal, () => {
      mayTryAgain = true;
    });
    const summary = await runStep('freezeTarget', 'freeze', id);
    if (summary) return summary;
    await condition(() => mayTryAgain);
  }
}

/** Signals and the deadline all compete for one row in the store, and the workflow obeys the row. */
async function awaitDecision(
  { ledger }: ReviewRun,
  signals: unknown[],
  wait: number,
  deadline: number,
): Promise<Decided> {
  // If a worker died as the wait began, the row may be there already, with its signal long gone.
  let decided = await gate.takeDecision(ledger, wait, { signal: null });
  while (!decided) {
    const signalled = await condition(() => signals.length > 0, Math.max(1, deadline - Date.now()));
    decided = await gate.takeDecision(ledger, wait, signalled ? { signal: signals.shift() } : 'deadline');
  }
  return decided;
}

type RunClass<Run> = new (input: ReviewInput, summary: LedgerSummary) => Run;

/** Does whatever is due. It is called at the start, also of a retry, and again after a challenge or a granted round. */
type Protocol<Run> = (review: Run) => Promise<void>;

async function runReview<Run extends ReviewRun>(Run: RunClass<Run>, protocol: Protocol<Run>, input: ReviewInput) {
  const signals: unknown[] = [];
  setHandler(decisionSignal, (signal) => void signals.push(signal ?? 'empty'));
  setHandler(statusQuery, () => ({ stage: 'freeze', ledgerVersion: null, due: [] }));
  const review = new Run(input, await freeze(input.id));
  let isWaiting = false;
  setHandler(statusQuery, () => ({
    stage: review.step ?? (isWaiting ? 'decision' : 'verdict'),
    ledgerVersion: review.summary.version,
    due: review.summary.due,
  }));

  await despiteFailure(protocol(review));
  let deadline = Date.now() + input.decisionTimeoutMs;
  for (let wait = 1; ; wait++) {
    const early = signals.length;
    const concluded = await CancellationScope.nonCancellable(() =>
      gate.concludeReview(review.ledger, { wait, deadline }),
    );
    review.summary = concluded.summary;
    isWaiting = concluded.waiting;
    if (!isWaiting) return;
    // Whatever came before this wait began was not a decision on it.
    if (!concluded.repeated) signals.splice(0, early);

    const { action, summary } = await awaitDecision(review, signals, wait, deadline);
    review.summary = summary;
    isWaiting = false;
    if (action === 'fix' || action === 'challenge') await despiteFailure(protocol(review));
    if (action === 'fix') deadline = Date.now() + input.decisionTimeoutMs;
  }
}

/** Makes a workflow of a protocol. Freezing, waiting, cancellation and finishing are the same for all. */
export function reviewWorkflow<Run extends ReviewRun>(Run: RunClass<Run>, protocol: Protocol<Run>) {
  return async (input: ReviewInput): Promise<void> => {
    if (await runIfRelease1(input)) return;
    try {
      await runReview(Run, protocol, input);
    } catch (error) {
      // Any other error is a bug in the workflow, which Temporal holds until a mended worker takes it up.
      if (!(error instanceof TemporalFailure)) throw error;
      const cause = error instanceof ActivityFailure ? (error.cause ?? error) : error;
      await CancellationScope.nonCancellable(() =>
        ending.abandonReview(input.id, { cancelled: isCancellation(error), reason: cause.message }),
      );
      throw error;
    }
  };
}
