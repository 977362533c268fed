import { reviewWorkflow } from '../lifecycle.ts';
import { ReviewRun } from '../review-run.ts';

class Panel extends ReviewRun {
  hasUnreadFiles = () => this.isDue('panel-review');
  hasContestedFindings = () => this.isDue('juror');

  read = () => this.ask('panel-review');
  askJuror = () => this.ask('juror');
}

export const panel = reviewWorkflow(Panel, async (review) => {
  if (review.hasUnreadFiles()) await review.read();
  if (review.hasContestedFindings()) await review.askJuror();
  if (review.hasFindingsToRejudge()) await review.rejudge();
});
