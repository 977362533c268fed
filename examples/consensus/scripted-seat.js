// An example `command` seat. It is not a model: it replays fixed replies about the change from before/ to after/.
// A real one does the same with a model in between: it reads a prompt on standard input, and prints JSON.
import { text } from 'node:stream/consumers';

const prompt = await text(process.stdin);
const step = /the schema "([\w-]+)"/.exec(prompt)?.[1];
const shownIds = [...prompt.matchAll(/^([A-Z]-\d{3}) (?:CRITICAL|HIGH) /gm)].map(([, id]) => id);

const path = 'src/cart.js';
const faultyLine = 'return subtotal - coupon.amount;';
const finding = (fields) => ({
  path,
  category: 'correctness',
  evidenceClass: 'deterministic',
  confidence: 'high',
  ...fields,
});

const findings = {
  a: [
    finding({
      startLine: 5,
      endLine: 5,
      quote: faultyLine,
      severity: 'HIGH',
      claim: 'A coupon worth more than the cart makes the total negative.',
      evidence: ['A cart of 500 cents with a coupon of 2000 returns -1500.'],
    }),
  ],
  b: [
    finding({
      startLine: 5,
      endLine: 5,
      quote: faultyLine,
      severity: 'HIGH',
      claim: 'Nothing stops the discount at zero, so the shop can end up owing the customer.',
      evidence: ['Any coupon.amount above the subtotal is subtracted in full.'],
    }),
    finding({
      startLine: 4,
      endLine: 4,
      quote: 'coupon.expires < Date.now()',
      severity: 'LOW',
      claim: 'A coupon whose expiry is an ISO string never expires.',
      evidence: ['Comparing "2020-01-01" with a number is always false.'],
    }),
  ],
};

const regressionTest = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/cart.js';

test('a coupon never takes the total below zero', () => {
  assert.equal(total([{ price: 500, quantity: 1 }], { amount: 2000, expires: Infinity }), 0);
});
`;

const replies = {
  review: { findings: findings[process.argv[2]], cleared: [], inspected: [path] },
  match: { groups: [{ ids: shownIds, relation: 'same' }] },
  fix: {
    workUnits: shownIds.map((findingId) => ({
      findingId,
      summary: 'Stop the total at zero.',
      edits: [
        { path, find: faultyLine, replace: 'return Math.max(0, subtotal - coupon.amount);' },
        { path: 'test/coupon.test.js', find: '', replace: regressionTest },
      ],
    })),
  },
  rejudge: {
    results: shownIds.map((id) => ({ id, status: 'RESOLVED', evidence: ['src/cart.js now returns at least 0.'] })),
    findings: [],
  },
};

if (!replies[step] || !prompt.includes(path)) {
  console.error("This script has replies only for the demo's own change.");
  process.exit(1);
}
console.log(JSON.stringify(replies[step]));
