import { reviewWorkflow } from '../lifecycle.ts';
import { despiteFailure, ReviewRun } from '../review-run.ts';

class Gates extends ReviewRun {
  hasUnreadFiles = () => this.isDue('gate-review');

  read = () => this.ask('gate-review');
}

export const gates = reviewWorkflow(Gates, async (review) => {
  // Checks that cannot run must not hide a hard failure that a reviewer would find.
  if (review.needsChecks()) await despiteFailure(review.check());
  if (review.hasUnreadFiles()) await review.read();
  if (review.hasFindingsToRejudge()) await review.rejudge();
  while (review.mayFix()) {
    await review.fix();
    if (review.needsChecks()) await review.check();
    if (review.hasFindingsToRejudge()) await review.rejudge();
  }
});
