// A scripted seat, not a model. It replays fixed replies about bundle/.
import { replay } from '../scripted.js';

const remedy = 'Raising the timeout from 2 to 10 seconds removes the double charges.';

await replay(remedy, ({ seat, ids, paths }) => {
  const byLens = {
    A: { summary: 'The cause follows from the log. The remedy does not follow from the cause.', findings: [] },
    B: {
      summary: 'The log shows the retry. Nothing shows how long the gateway can take.',
      claims: [{ claim: 'The client sent the charge again after a timeout.', assessment: 'HOLDS' }],
      findings: [],
    },
    D: {
      summary: 'A longer timeout makes the fault rarer and leaves it in place.',
      alternative: 'Send an idempotency key with each charge.',
      findings: [
        {
          path: paths.find((path) => path.endsWith('analysis.md')),
          quote: remedy,
          severity: 'HIGH',
          claim: 'An answer slower than 10 seconds still leads to a second charge.',
          repro: 'Hold back the first answer for 11 seconds.',
        },
      ],
    },
  };
  const checked = (id) =>
    id === 'K-001'
      ? { id, result: 'UNVERIFIABLE-HERE', evidence: ["The gateway's own records are not in the bundle."] }
      : { id, result: 'UPHELD', evidence: ['client-log.txt:3 shows a second POST after the timeout.'] };
  return {
    lens: { ...byLens[seat], inspected: paths },
    'lens-verify': { results: ids.map(checked) },
    judge: {
      verdict: 'CONFIRMED-WITH-CHANGES',
      headline: 'The cause stands, but do not ship the timeout as its cure.',
      mustFix: ['C-001: make the retry idempotent.'],
      openQuestions: ['Did the gateway complete the first attempt?'],
      report: 'This judgment is scripted. The log supports the cause; the remedy only narrows the window.',
    },
  };
});
