import { lifecycle } from '../lifecycle.ts';
import type { Run } from '../run.ts';

async function review(run: Run): Promise<void> {
  for (let iteration = 1; iteration <= (run.input.iterations ?? 1); iteration++) {
    await run.ask('debate-review', 'reviewer', iteration);
    // Only in a follow-up: what an earlier review left open.
    if (iteration === 1) await run.ask('rejudge', 'reviewer');
    await run.ask('cross-review', 'reviewer', iteration);
    await run.ask('synthesis', 'synthesizer', iteration);
    if (run.standing.blocking === 0) break;
  }
  while (run.mayFix) await run.correct();
}

export const debate = lifecycle({ review, judgeFix: (run) => run.ask('rejudge', 'reviewer') });
