import { reviewWorkflow } from '../lifecycle.ts';
import { despiteFailure, ReviewRun } from '../review-run.ts';

class Gates extends ReviewRun {
  hasUnreadFiles = () => this.isDue('gate-review');

  read = () => this.ask('gate-review');
}

export const gates = reviewWorkflow(Gates, async (review) => {
  while (review.hasReproductions()) await review.reproduce();
  // Checks that cannot run must not hide a hard failure that a reviewer would find.
  if (review.needsChecks()) await despiteFailure(review.check());
  if (review.hasUnreadFiles()) await review.read();
  await judge(review);
  while (review.mayFix()) {
    await review.fix();
    if (review.needsChecks()) await review.check();
    await judge(review);
  }
});

/** Judges what an earlier review left open or a fix has addressed. */
async function judge(review: Gates): Promise<void> {
  while (review.hasReproductions()) await review.reproduce();
  if (review.hasFindingsToRejudge()) await review.rejudge();
  while (review.hasReproductions()) await review.reproduce();
}
