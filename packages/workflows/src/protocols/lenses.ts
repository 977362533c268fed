import { reviewWorkflow } from '../lifecycle.ts';
import { ReviewRun } from '../review-run.ts';

class Lenses extends ReviewRun {
  hasUnreadFiles = () => this.isDue('lens');
  hasUnverifiedClaims = () => this.isDue('lens-verify');
  lacksRuling = () => this.isDue('judge');

  read = () => this.ask('lens');
  verify = () => this.ask('lens-verify');
  judge = () => this.ask('judge');
}

export const lenses = reviewWorkflow(Lenses, async (review) => {
  if (review.hasUnreadFiles()) await review.read();
  if (review.hasFindingsToRejudge()) await review.rejudge();
  if (review.hasUnverifiedClaims()) await review.verify();
  if (review.lacksRuling()) await review.judge();
});
