import { lifecycle } from '../lifecycle.ts';

export const panel = lifecycle({
  async review(run) {
    await run.ask('panel-review', 'reviewer');
    // Only for contested findings.
    await run.ask('juror', 'juror');
    // Only in a later iteration: what the one before left open.
    await run.ask('rejudge', 'reviewer');
  },
});
