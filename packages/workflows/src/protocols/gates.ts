import { lifecycle } from '../lifecycle.ts';
import { type Run, untilStepFails } from '../run.ts';

async function review(run: Run): Promise<void> {
  // Checks that cannot run must not hide a hard failure that a reviewer would find.
  if (run.input.hasChecks) await untilStepFails(run.runChecks());
  await run.ask('gate-review', ['reviewer', 'adviser']);
  // Only in a follow-up: what an earlier review left open.
  await run.ask('rejudge', 'reviewer');
  while (run.mayFix) await run.correct();
}

export const gates = lifecycle({ review, judgeFix: (run) => run.ask('rejudge', 'reviewer') });
