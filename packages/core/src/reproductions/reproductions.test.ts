import { expect, test } from '@jest/globals';
import { couldNotLoad, resultOf } from './output.ts';
import { whySeatsCannotRun } from './running.ts';
import { reproductionAfter } from './trials.ts';

const source = "if (total(5, 9) < 0) throw new Error('the total is negative');";
const script = { files: [{ path: 'a.js', content: source }], command: 'node a.js', expect: 'the total is negative' };
const failed = (output) => ({ status: 'failed', output });
const struck = failed(`${source}\n^\n\nError: the total is negative`);

test.each([
  ['its message', struck, 'fails'],
  ['a trace that only quotes its source', failed(`${source}\n^\nTypeError: total is not a function`), 'could not run'],
  ['its message for a missing import', failed("the total is negative: Cannot find module './cart'"), 'could not run'],
  ['its message and then a timeout', { ...struck, stopped: 'it timed out' }, 'could not run'],
  ['its message and success', { ...struck, status: 'passed' }, 'passes'],
])('a later run that gives %s', (_, ending, result) => {
  expect(resultOf(script, ending, struck.output)).toBe(result);
});

test('a defect that keeps the code from loading can be reproduced', () => {
  const broken = failed("Error: Cannot find module './gone'");
  expect(resultOf({ ...script, expect: "module './gone'" }, broken, broken.output)).toBe('fails');
});

test('a flaky reproduction is not put to a second seat', () => {
  const after = (second) => reproductionAfter({}, { script, first: struck, second }, 'head');
  expect(after(struck)).toMatchObject({ status: 'not reproduced', awaitsConfirmation: true });
  expect(after({ status: 'passed', output: '' })).toMatchObject({
    status: 'not reproduced',
    awaitsConfirmation: false,
  });
});

test.each([
  ["ImportError: cannot import name 'floor' from 'cart'", true],
  ['./cart_test.go:9:2: undefined: Floor\nFAIL\tshop [build failed]', true],
  ["SyntaxError: The requested module './a.js' does not provide an export named 'b'", true],
  ['# const a = ;\n#           ^\n# SyntaxError: Unexpected token', true],
  ['CartTest.java:7: error: cannot find symbol', true],
  ['--- FAIL: TestTotal (0.00s)\n    cart_test.go:9: got -4', false],
  ['AssertionError: -4 != 0', false],
  ['SyntaxError: Unexpected end of JSON input\n    at JSON.parse', false],
])('whether %j is a failure to load', (output, expected) => {
  expect(couldNotLoad(output)).toBe(expected);
});

test("a test runner's rows of carets under a wrong value are no failure to load", () => {
  expect(couldNotLoad(`--"a"\n++"b"\n${`  ${'^'.repeat(2_000)}\n`.repeat(4)}`)).toBe(false);
});

test("a fork's code runs only where its checks may", () => {
  const spec = { policy: { run: true }, target: { type: 'git' } };
  expect([true, false].map((untrusted) => whySeatsCannotRun({ ...spec, untrusted }))).toEqual([
    expect.stringContaining('fork'),
    null,
  ]);
});
