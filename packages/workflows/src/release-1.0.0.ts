// The review workflow as release 1.0.0 ran it, which its histories must replay on. Never change what it schedules.
// It can go once no supported release upgrades from 1.0.0, whose reviews last until `policy.decisionTimeout` after their
// last round. Then call `deprecatePatch` in its place for one release, and delete with it the worker's file of this name
// and test/histories/1.0.0-*.
import {
  ActivityFailure,
  CancellationScope,
  condition,
  defineSignal,
  isCancellation,
  patched,
  proxyActivities,
  proxyLocalActivities,
  setHandler,
  sleep,
  TemporalFailure,
  workflowInfo,
} from '@temporalio/workflow';
import type { DecisionTrigger, LedgerRef, Question, ReviewInput, SeatFailure, SeatRoute, Wait } from '@tribunal/core';
import { askSeat, modelCallOptions } from './ask-seat.ts';
import { despiteFailure, ReviewRun, StepFailed } from './review-run.ts';

interface Input extends ReviewInput {
  seats: (Omit<SeatRoute, 'seat' | 'model'> & { id: string; role: string })[];
  fixRounds: number;
  hasChecks: boolean;
  iterations?: number;
}

interface Counts {
  version: number;
  failed: boolean;
  blocking: number;
  fixable: number;
}

const local = proxyLocalActivities<{
  freeze(id: string): Promise<{ standing: Counts; settled: boolean } | null>;
  openStep(ledger: LedgerRef, step: string): Promise<{ parts: string[] } | Counts>;
  closeStep(ledger: LedgerRef, failures: SeatFailure[]): Promise<Counts>;
  conclude(ledger: LedgerRef, wait: Wait): Promise<{ standing: Counts; waiting: boolean; repeated?: boolean }>;
  decide(ledger: LedgerRef, wait: number, by: DecisionTrigger): Promise<{ action: string; standing: Counts } | null>;
  abandon(id: string, cause: { cancelled: boolean; reason: string }): Promise<void>;
}>({ startToCloseTimeout: '2m', retry: { initialInterval: '200ms', maximumInterval: '10s' } });

async function run(input: Input, protocol: string): Promise<void> {
  const signals: unknown[] = [];
  setHandler(defineSignal<[unknown]>('decision'), (signal) => void signals.push(signal ?? 'empty'));
  let frozen = await local.freeze(input.id);
  for (let pause = 250; !frozen; pause = Math.min(pause * 2, 30_000)) {
    await sleep(pause);
    frozen = await local.freeze(input.id);
  }
  let [counts, roundsSpent, hasBaseline] = [frozen.standing, 0, false];
  const ledger = () => ({ id: input.id, version: counts.version });

  function advance(next: Counts): void {
    counts = next;
    if (next.failed) throw new StepFailed();
  }

  async function ask(step: string, ...roles: string[]): Promise<void> {
    const opened = await local.openStep(ledger(), step);
    if (!('parts' in opened)) return advance(opened);
    const answers = input.seats
      .filter(({ role }) => roles.includes(role))
      .map((seat) => {
        const calls = proxyActivities<{ ask(question: Question): Promise<string[]> }>(modelCallOptions(seat));
        return askSeat(seat.id, opened.parts, (part) => calls.ask({ ...ledger(), seat: seat.id, part }));
      });
    const failures = await Promise.all(answers);
    advance(await local.closeStep(ledger(), failures.flat()));
  }

  async function check(): Promise<void> {
    const { runChecks } = proxyActivities<{ runChecks(ledger: LedgerRef): Promise<Counts> }>({
      taskQueue: input.checksQueue,
      startToCloseTimeout: '24h',
      heartbeatTimeout: '10s',
      retry: { maximumInterval: '30s' },
    });
    hasBaseline = true;
    advance(await runChecks(ledger()));
  }

  async function fixRound(): Promise<void> {
    if (input.hasChecks && !hasBaseline) await check();
    roundsSpent += 1;
    await ask('fix', 'fixer');
    if (input.hasChecks) await check();
    await ask('rejudge', 'reviewer');
    if (protocol !== 'consensus') return;
    await ask('match', 'matcher');
    await ask('verify', 'verifier');
  }

  const firstSteps: Record<string, () => Promise<void>> = {
    async consensus() {
      await ask('review', 'reviewer');
      await ask('match', 'matcher');
      await ask('rejudge', 'reviewer');
      await ask('verify', 'verifier');
    },
    async lenses() {
      await ask('lens', 'reviewer');
      await ask('rejudge', 'verifier');
      await ask('lens-verify', 'verifier');
      await ask('judge', 'judge');
    },
    async gates() {
      if (input.hasChecks) await despiteFailure(check());
      await ask('gate-review', 'reviewer', 'adviser');
      await ask('rejudge', 'reviewer');
    },
    async debate() {
      for (let iteration = 1; iteration <= (input.iterations ?? 1); iteration++) {
        await ask('debate-review', 'reviewer');
        if (iteration === 1) await ask('rejudge', 'reviewer');
        await ask('cross-review', 'reviewer');
        await ask('synthesis', 'synthesizer');
        if (counts.blocking === 0) break;
      }
    },
    async panel() {
      await ask('panel-review', 'reviewer');
      await ask('juror', 'juror');
      await ask('rejudge', 'reviewer');
    },
  };

  async function review(): Promise<void> {
    await firstSteps[protocol]?.();
    while (counts.fixable > 0 && roundsSpent < input.fixRounds) await fixRound();
  }

  if (!frozen.settled) await despiteFailure(review());
  let deadline = Date.now() + input.decisionTimeoutMs;
  for (let wait = 1; ; wait++) {
    const early = signals.length;
    const concluded = await CancellationScope.nonCancellable(() => local.conclude(ledger(), { wait, deadline }));
    if (!concluded.waiting) return;
    if (!concluded.repeated) signals.splice(0, early);
    counts = concluded.standing;

    let decided = await local.decide(ledger(), wait, { signal: null });
    while (!decided) {
      const signalled = await condition(() => signals.length > 0, Math.max(1, deadline - Date.now()));
      decided = await local.decide(ledger(), wait, signalled ? { signal: signals.shift() } : 'deadline');
    }
    counts = decided.standing;
    // No history of that release holds a challenge, so today's steps can hear one.
    if (decided.action === 'challenge') {
      const today = new ReviewRun(input, { ...counts, due: ['challenge'] });
      await despiteFailure(today.hearChallenges());
      counts = { ...counts, version: today.summary.version };
    }
    if (decided.action === 'fix') {
      await despiteFailure(fixRound());
      deadline = Date.now() + input.decisionTimeoutMs;
    }
  }
}

/** Runs a review to its end if release 1.0.0 began it. Returns whether it did. */
export async function runIfRelease1(input: ReviewInput): Promise<boolean> {
  // Only its inputs have seats. Any other review is spared the patch's marker, which costs a write to the search index.
  if (!('seats' in input) || patched('steps-when-due')) return false;
  try {
    await run(input as Input, workflowInfo().workflowType);
    return true;
  } catch (error) {
    if (!(error instanceof TemporalFailure)) throw error;
    const cause = error instanceof ActivityFailure ? (error.cause ?? error) : error;
    await CancellationScope.nonCancellable(() =>
      local.abandon(input.id, { cancelled: isCancellation(error), reason: cause.message }),
    );
    throw error;
  }
}
