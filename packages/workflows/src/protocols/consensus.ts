import { lifecycle } from '../lifecycle.ts';
import type { Run } from '../run.ts';

async function review(run: Run): Promise<void> {
  await run.ask('review', 'reviewer');
  await run.ask('match', 'matcher');
  // Only in a follow-up: what an earlier review left open.
  await run.ask('rejudge', 'reviewer');
  await run.ask('verify', 'verifier');
  while (run.mayFix) {
    await run.fix();
    await judgeFix(run);
  }
}

async function judgeFix(run: Run): Promise<void> {
  await run.ask('rejudge', 'reviewer');
  // Only if the fix itself drew findings.
  await run.ask('match', 'matcher');
  await run.ask('verify', 'verifier');
}

export const consensus = lifecycle({ review, judgeFix });
