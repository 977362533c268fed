// A cart with a real defect, and reproductions for the stand-in seats to attach to it.
export const faultyCart = 'exports.total = (price, off) => price - off; // BUG negative\n';
export const soundCart = 'exports.total = (price, off) => Math.max(0, price - off);\n';

export const script = (source, more = {}) => ({
  files: [{ path: 'show/negative.js', content: source }],
  command: 'node show/negative.js',
  expect: 'the total is negative',
  ...more,
});

export const trueScript = script(`const { total } = require('../cart.js');
if (total(5, 9) < 0) { console.log('the total is negative:', total(5, 9)); process.exit(1); }
`);

export const confirmAll = {
  confirm: ({ entries }) => ({ results: entries.map(({ id }) => ({ id, shows: true, reason: 'It prints -4.' })) }),
};

/** A reviewer's handler that attaches a script to each finding: one for all seats, or one by seat. */
export const attaching =
  (written) =>
  ({ seat }, usual) => ({
    ...usual,
    findings: usual.findings.map((found) => ({ ...found, reproduction: written.command ? written : written[seat] })),
  });
