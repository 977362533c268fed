// A scripted seat, not a model. It replays fixed replies about plan.md.
import { replay } from '../scripted.js';

const undecided = {
  quote: 'Its wording is to be decided.',
  severity: 'WARNING',
  claim: "The button's wording is left open.",
};
const inMemory = {
  quote: 'builds the whole file in memory',
  severity: 'WARNING',
  claim: 'The plan ignores the million rows that the spec allows.',
};

await replay('Plan: exporting reports', ({ seat, ids, paths }) => {
  const path = paths.at(-1);
  // Both tiers agree on the first. Only the standard tier raises the second, so it goes to the juror.
  const findings = { A: [undecided], B: [undecided], E: [inMemory] }[seat] ?? [];
  return {
    'panel-review': { findings: findings.map((finding) => ({ path, ...finding })), inspected: [path] },
    juror: { results: ids.map((id) => ({ id, ruling: 'BLOCKER', evidence: ['Step 1 holds every row at once.'] })) },
  };
});
