import { lifecycle } from '../lifecycle.ts';

export const lenses = lifecycle({
  async review(run) {
    await run.ask('lens', 'reviewer');
    // Only in a follow-up. It falls to the verifier, since no other seat may have tools.
    await run.ask('rejudge', 'verifier');
    await run.ask('lens-verify', 'verifier');
    await run.ask('judge', 'judge');
  },
});
