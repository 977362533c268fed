import { reviewWorkflow } from '../lifecycle.ts';
import { ReviewRun } from '../review-run.ts';

class Consensus extends ReviewRun {
  hasUnreadFiles = () => this.isDue('review');
  hasUnmatchedReports = () => this.isDue('match');
  hasLoneSevere = () => this.isDue('verify');

  read = () => this.ask('review');
  match = () => this.ask('match');
  verify = () => this.ask('verify');
}

export const consensus = reviewWorkflow(Consensus, async (review) => {
  while (review.hasReproductions()) await review.reproduce();
  if (review.hasUnreadFiles()) await review.read();
  if (review.hasUnmatchedReports()) await review.match();
  await judge(review);
  await review.hearChallenges();
  while (review.mayFix()) {
    if (review.needsChecks()) await review.check();
    await review.fix();
    await judge(review);
    await review.hearChallenges();
  }
});

/** Judges what an earlier review left open or a fix has addressed, and whatever comes up in doing so. */
async function judge(review: Consensus): Promise<void> {
  if (review.needsChecks()) await review.check();
  while (review.hasReproductions()) await review.reproduce();
  if (review.hasFindingsToRejudge()) await review.rejudge();
  if (review.hasUnmatchedReports()) await review.match();
  while (review.hasReproductions()) await review.reproduce();
  if (review.hasLoneSevere()) await review.verify();
  while (review.hasReproductions()) await review.reproduce();
}
