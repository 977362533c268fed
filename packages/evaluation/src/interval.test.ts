import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { f1From, share } from './interval.ts';

const singles = (hits, total) =>
  Array.from({ length: total }, (_, index) => ({ hits: Number(index < hits), total: 1 }));
const tallies = fc.array(
  fc.tuple(fc.nat(6), fc.nat(6)).map(([hits, misses]) => ({ hits, total: hits + misses })),
  { maxLength: 20 },
);

test.each([
  [5, 10, 0.2366, 0.7634],
  [0, 20, 0, 0.1611],
  [81, 263, 0.2553, 0.3662],
])("with one item to a case, %d of %d has Wilson's interval", (hits, total, low, high) => {
  expect(share(singles(hits, total))).toEqual({
    value: hits / total,
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test('a share of nothing is unknown, not zero', () => {
  expect(share([{ hits: 0, total: 0 }])).toBeNull();
  expect(f1From(null)).toBeNull();
});

test('an interval holds its value and has width; more cases narrow it, and more findings in the same cases do not', () => {
  fc.assert(
    fc.property(tallies, (cases) => {
      const estimate = share(cases);
      fc.pre(estimate !== null);
      const { value, low, high } = estimate;
      expect([0, low, value, high, 1]).toEqual([0, low, value, high, 1].toSorted((a, b) => a - b));
      const twice = share([...cases, ...cases]);
      expect(twice.high - twice.low).toBeLessThan(high - low);
      const tenfold = share(cases.map(({ hits, total }) => ({ hits: hits * 10, total: total * 10 })));
      expect(tenfold).toEqual({ value, low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) });
    }),
    { seed: 9 },
  );
});

test.each([0.1, 0.5, 0.8])(
  'where each case is found whole or not at all, with chance %d, it covers the truth',
  (truth) => {
    const cases = fc.array(fc.tuple(fc.integer({ min: 1, max: 5 }), fc.nat(999)), { minLength: 12, maxLength: 12 });
    const covered = fc.sample(fc.noBias(cases), { seed: 9, numRuns: 2_000 }).filter((drawn) => {
      const { low, high } = share(drawn.map(([total, roll]) => ({ hits: roll < truth * 1_000 ? total : 0, total })));
      return low <= truth && truth <= high;
    });
    expect(covered.length / 2_000).toBeGreaterThan(0.93);
  },
);
