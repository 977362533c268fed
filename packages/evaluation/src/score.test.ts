import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CaseManifest, creditByPlace, grantFor, locateDefects, rulesFor, scoreAll, seatKindOf } from './index.ts';

const reviewers = [...'ABD'].map((seat) => ({ seat, name: seat }));
const rules = rulesFor(reviewers, { verifier: true });
const known = (...ids) => ids.map((id) => ({ id, severity: 'HIGH' }));
const byName = (cases, lightest = 'LOW') =>
  Object.fromEntries(scoreAll(rules, cases, lightest).scores.map((score) => [score.name, score]));
const counts = ({ found, missed, unfounded }) => [found, missed, unfounded];

function found(seats, defect, { severity = 'HIGH', anchored = true, ...more } = {}) {
  const claims = [...seats].map((seat) => ({ seat, severity, anchored, defects: defect ? [defect] : [] }));
  const findingClass = seats.length > 1 ? 'CONFIRMED' : 'SUSPECT';
  return { class: findingClass, severity, verification: 'UPHELD', claims, clearedBy: [], ...more };
}

describe('scores', () => {
  test('each reviewer and rule, on a worked example', () => {
    const scores = byName([
      {
        defects: known('x', 'y', 'z'),
        findings: [found('ABD', 'x'), found('A', 'x'), found('B', 'y'), found('A', null, { verification: 'REFUTED' })],
      },
      { defects: [], findings: [found('AB', null, { severity: 'LOW' }), found('D', null, { severity: 'INFO' })] },
    ]);
    expect(Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, counts(score)]))).toMatchObject({
      A: [1, 2, 2],
      B: [2, 1, 1],
      D: [1, 2, 0],
      any: [2, 1, 2],
      'any + verifier': [2, 1, 1],
      '2 of 3': [1, 2, 1],
      '2 of 3 + verifier': [2, 1, 1],
      '3 of 3': [1, 2, 0],
      'A and D': [1, 2, 0],
      'B or D': [2, 1, 1],
    });
    expect(scores.any).toMatchObject({
      precision: { value: 0.5 },
      recall: { value: 2 / 3 },
      f1: { value: expect.closeTo(4 / 7) },
      falseAlarms: { changes: 1, flagged: 1, blocked: 0 },
    });
  });

  test('a contradicted or unanchored finding reaches no quorum', () => {
    const findings = [
      found('AB', 'x', { class: 'CONTRADICTION', verification: null }),
      found('AB', null, { anchored: false }),
    ];
    const scores = byName([{ defects: known('x'), findings }]);
    expect(counts(scores['2 of 3'])).toEqual([0, 1, 0]);
    expect(counts(scores['2 of 3 + verifier'])).toEqual([1, 0, 1]);
  });

  test('a pair is not held back by the dissent of a reviewer outside it', () => {
    const findings = [found('AB', 'x', { class: 'CONTRADICTION', verification: null, clearedBy: ['D'] })];
    const scores = byName([{ defects: known('x'), findings }]);
    expect([scores['A and B'].found, scores['2 of 3'].found]).toEqual([1, 0]);
  });

  test('a defect below the lightest severity is neither missed nor unfounded, and its change is not clean', () => {
    const defects = [{ id: 'x', severity: 'MEDIUM' }];
    const cases = ['MEDIUM', 'HIGH'].map((severity) => ({ defects, findings: [found('AB', 'x', { severity })] }));
    expect(byName(cases, 'HIGH').any).toMatchObject({ found: 0, missed: 0, unfounded: 0, falseAlarms: { changes: 0 } });
  });

  test('a severe defect that is reported as slight is found, but would not be stopped', () => {
    const cases = [{ defects: known('x'), findings: [found('AB', 'x', { severity: 'LOW' })] }];
    expect(byName(cases).any).toMatchObject({ recall: { value: 1 }, severeRecall: { value: 0 } });
    expect(counts(byName(cases, 'MEDIUM').any)).toEqual([0, 1, 0]);
  });

  test('a rule that needs a word which the verifier never gave is not guessed', () => {
    const unmeasured = (seats) =>
      scoreAll(rules, [{ defects: known('x'), findings: [found(seats, 'x', { verification: null })] }], 'LOW')
        .unmeasured;
    expect(unmeasured('AB')).toEqual(['3 of 3 + verifier']);
    expect(unmeasured('A')).toEqual(['any + verifier', '2 of 3 + verifier', '3 of 3 + verifier']);
  });

  const anyFinding = fc
    .tuple(
      fc.subarray([...'ABD'], { minLength: 1 }),
      fc.constantFrom('x', 'y', 'z', null),
      fc.record({
        severity: fc.constantFrom('HIGH', 'LOW', 'INFO'),
        verification: fc.constantFrom('UPHELD', 'REFUTED'),
      }),
    )
    .map((parts) => found(...parts));
  const anyCases = fc.array(fc.record({ defects: fc.constant(known('x', 'y', 'z')), findings: fc.array(anyFinding) }), {
    minLength: 1,
    maxLength: 5,
  });

  test('a stricter rule never finds or flags more, F1 is the harmonic mean, and order is of no account', () => {
    const chains = [
      ['any', 'A or B', 'A', 'A and B', '3 of 3'],
      ['any', 'any + verifier', '2 of 3 + verifier', '2 of 3', '3 of 3'],
    ];
    fc.assert(
      fc.property(anyCases, (cases) => {
        const scores = byName(cases);
        for (const chain of chains) {
          for (const key of ['found', 'unfounded']) {
            const values = chain.map((name) => scores[name][key]);
            expect(values).toEqual(values.toSorted((a, b) => b - a));
          }
        }
        for (const { found: hits, missed, precision, recall, f1 } of Object.values(scores)) {
          expect(hits + missed).toBe(cases.length * 3);
          expect(f1.value).toBeCloseTo(hits && 2 / (1 / precision.value + 1 / recall.value), 9);
        }
        const reversed = cases.map((one) => ({ ...one, findings: one.findings.toReversed() })).reverse();
        expect(byName(reversed)).toEqual(scores);
      }),
      { seed: 9, numRuns: 60 },
    );
  });

  test('repeating a true finding earns nothing', () => {
    fc.assert(
      fc.property(anyCases, (cases) => {
        const repeats = ({ findings }) => findings.filter(({ claims }) => claims[0].defects.length > 0);
        expect(byName(cases.map((one) => ({ ...one, findings: [...one.findings, ...repeats(one)] })))).toEqual(
          byName(cases),
        );
      }),
      { seed: 9, numRuns: 40 },
    );
  });
});

describe('credit', () => {
  const place = (startLine, endLine, more) => ({
    path: 'a.js',
    side: 'new',
    anchored: true,
    startLine,
    endLine,
    ...more,
  });
  const defects = [
    { id: 'wide', places: [place(3, 8)] },
    { id: 'narrow', places: [place(8, 8), place(2, 2, { side: 'old' })] },
  ];

  test.each([
    ['a quote that shares a line', place(1, 3), ['wide']],
    ['a quote on two defects, to the closer one', place(8, 8), ['narrow']],
    ['a removed line', place(2, 2, { side: 'old' }), ['narrow']],
    ['the same number on the other side', place(2, 2), []],
    ['the next line', place(9, 9), []],
    ['another file', place(4, 4, { path: 'b.js' }), []],
    ['a quote that was not found', place(4, 4, { anchored: false }), []],
    ['the whole file', place(1, 40), []],
  ])('%s', (_, observation, credited) => expect(creditByPlace(observation, defects)).toEqual(credited));

  const confirmed = (id, line, blocking) => ({ id, class: 'CONFIRMED', blocking, observations: [place(line, line)] });
  const [severe, slight, stray] = [confirmed('C-1', 3, true), confirmed('C-2', 8, false), confirmed('C-3', 20, false)];

  test.each([
    ['every defect, though one is slight', [severe, slight, stray], defects, [severe, slight], true],
    ['only some of the defects', [severe, { ...slight, class: 'SUSPECT' }], defects, [severe], false],
    ['a false alarm on a clean change', [severe], [], [severe], false],
  ])('a fix round for %s', (_, findings, labelled, granted, coversEveryDefect) => {
    expect(grantFor({ findings }, labelled)).toEqual({ findings: granted, coversEveryDefect });
  });

  test('no fix round is granted where nothing blocks', () => {
    expect(grantFor({ findings: [slight] }, defects)).toBeNull();
  });

  test('a quote is found whatever its indentation and line ends, and then among removed lines', () => {
    const where = ['b(1);\nc();', 'gone();'].map((quote) => ({ path: '.\\src\\a.js', quote }));
    const written = CaseManifest.parse({ title: 'T', defects: [{ id: 1, severity: 'high', summary: 'S', where }] });
    const changed = new Map([['src/a.js', { old: 'gone();\n', new: 'a();\r\n\tb( 1 );\r\n  c();\r\n' }]]);
    expect(locateDefects(written, changed, 'case.yml')[0].places).toEqual([
      { path: 'src/a.js', side: 'new', startLine: 2, endLine: 3 },
      { path: 'src/a.js', side: 'old', startLine: 1, endLine: 1 },
    ]);
  });
});

test.each([
  ['script-a', 'command', 'script-a', 'scripted'],
  ['claude', 'anthropic', 'claude-stand-in', 'scripted'],
  ['renamed', 'command', 'claude-opus-5-5', 'program'],
  ['typescript-coder', 'openai-compatible', 'qwen3', 'model'],
])('seat %s of %s, as %s, speaks as: %s', (name, provider, model, voice) => {
  expect(seatKindOf({ name, provider, model })).toBe(voice);
});
