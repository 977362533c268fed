import {
  ActivityFailure,
  CancellationScope,
  condition,
  defineSignal,
  isCancellation,
  setHandler,
  sleep,
  TemporalFailure,
} from '@temporalio/workflow';
import type { Decided, Resumption, ReviewInput } from '@tribunal/core';
import { ledgers, Run, untilStepFails } from './run.ts';

export const decisionSignal = defineSignal<[unknown]>('decision');

export interface Protocol {
  /** From the frozen target to the point where a verdict is due. */
  review(run: Run): Promise<void>;
  /** Judges what a fix round has made. Absent if the protocol never fixes. */
  judgeFix?(run: Run): Promise<void>;
}

async function freeze(id: string) {
  for (let pause = 250; ; pause = Math.min(pause * 2, 30_000)) {
    const frozen = await ledgers.freeze(id);
    if (frozen) return frozen;
    await sleep(pause);
  }
}

/** Signals and the deadline all bid for one row in the store, and the workflow obeys the row. */
async function awaitDecision(run: Run, signals: unknown[], wait: number, deadline: number): Promise<Decided> {
  // If a worker died as the wait began, the row may be there already, with its signal long gone.
  let decided = await ledgers.decide(run.ledger, wait, { signal: null });
  while (!decided) {
    const signalled = await condition(() => signals.length > 0, Math.max(1, deadline - Date.now()));
    decided = await ledgers.decide(run.ledger, wait, signalled ? { signal: signals.shift() } : 'deadline');
  }
  return decided;
}

/** One fix round with its re-judgment. */
async function correct(protocol: Protocol, run: Run): Promise<void> {
  await run.fix();
  await protocol.judgeFix?.(run);
}

/** Finishes what the attempt before this one left undone. */
async function resume(protocol: Protocol, run: Run, { unchecked, granted }: Resumption): Promise<void> {
  if (unchecked && run.input.hasChecks) await run.runChecks();
  await protocol.judgeFix?.(run);
  if (granted) await correct(protocol, run);
  while (run.mayFix) await correct(protocol, run);
}

async function conduct(protocol: Protocol, input: ReviewInput): Promise<void> {
  const signals: unknown[] = [];
  setHandler(decisionSignal, (signal) => void signals.push(signal ?? 'empty'));

  const { standing, settled, resumption } = await freeze(input.id);
  const run = new Run(input, standing, resumption);
  if (!settled) await untilStepFails(resumption ? resume(protocol, run, resumption) : protocol.review(run));

  let judged = !settled;
  let deadline = Date.now() + input.decisionTimeoutMs;
  for (let wait = 1; ; wait++) {
    const early = signals.length;
    const rest = await CancellationScope.nonCancellable(() => ledgers.conclude(run.ledger, { judged, wait, deadline }));
    if (!rest.waiting) return;
    // Whatever came before this wait began was not a decision on it.
    if (!rest.repeated) signals.splice(0, early);
    run.standing = rest.standing;

    const decided = await awaitDecision(run, signals, wait, deadline);
    run.standing = decided.standing;
    judged = decided.action === 'fix';
    if (judged) {
      await untilStepFails(correct(protocol, run));
      deadline = Date.now() + input.decisionTimeoutMs;
    }
  }
}

/** Makes a workflow of a protocol. Freezing, waiting, cancellation and finishing are the same for all. */
export function lifecycle(protocol: Protocol): (input: ReviewInput) => Promise<void> {
  return async (input) => {
    try {
      await conduct(protocol, input);
    } catch (error) {
      // Any other error is a bug in the workflow, which Temporal holds until a mended worker takes it up.
      if (!(error instanceof TemporalFailure)) throw error;
      const cause = error instanceof ActivityFailure ? (error.cause ?? error) : error;
      await CancellationScope.nonCancellable(() =>
        ledgers.abandon(input.id, { cancelled: isCancellation(error), reason: cause.message }),
      );
      throw error;
    }
  };
}
