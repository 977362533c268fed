import { reviewWorkflow } from '../lifecycle.ts';
import { ReviewRun } from '../review-run.ts';

class Debate extends ReviewRun {
  needsIteration = () => this.isDue('debate-review');
  hasFindingsToDebate = () => this.isDue('cross-review');
  hasStances = () => this.isDue('synthesis');

  read = () => this.ask('debate-review');
  crossReview = () => this.ask('cross-review');
  synthesize = () => this.ask('synthesis');
}

export const debate = reviewWorkflow(Debate, async (review) => {
  while (review.hasReproductions()) await review.reproduce();
  while (review.needsIteration()) {
    await review.read();
    await judge(review);
    if (review.hasFindingsToDebate()) await review.crossReview();
    if (review.hasStances()) await review.synthesize();
    while (review.hasReproductions()) await review.reproduce();
  }
  await judge(review);
  await review.hearChallenges();
  while (review.mayFix()) {
    if (review.needsChecks()) await review.check();
    await review.fix();
    await judge(review);
    await review.hearChallenges();
  }
});

/** Judges what an earlier review left open or a fix has addressed. */
async function judge(review: Debate): Promise<void> {
  if (review.needsChecks()) await review.check();
  while (review.hasReproductions()) await review.reproduce();
  if (review.hasFindingsToRejudge()) await review.rejudge();
  while (review.hasReproductions()) await review.reproduce();
}
