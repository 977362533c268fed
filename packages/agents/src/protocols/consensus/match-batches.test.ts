import { expect, test } from '@jest/globals';
import { ledgerOf, observation } from '../../../../../test/support/ledgers.ts';
import { entryText, matchBatches } from './match-batches.ts';

const many = (seat, count, fields = () => ({})) =>
  Array.from({ length: count }, (_, index) => observation(`${seat}-${1000 + index}`, fields(index)));
const bytes = entryText(observation('A-1000')).length;

test('entries that fit are one question', () => {
  expect(matchBatches(ledgerOf([...many('A', 3), ...many('B', 3)]), 6 * bytes)).toHaveLength(1);
});

test("when one file's entries do not fit, every two reviewers' entries still meet in a question that does", () => {
  const [first, second] = [many('A', 8), many('B', 8)];
  const batches = matchBatches(ledgerOf([...first, ...second]), 6 * bytes);
  expect(Math.max(...batches.map((ids) => ids.length))).toBe(6);
  const meet = (a, b) => batches.some((ids) => ids.includes(a.id) && ids.includes(b.id));
  expect(first.flatMap((a) => second.filter((b) => !meet(a, b)))).toEqual([]);
});

test('the questions grow no faster than the entries, and neighbours always meet', () => {
  const onLines = (seat) => many(seat, 900, (index) => ({ startLine: 100 + index, endLine: 100 + index }));
  const batches = matchBatches(ledgerOf([...onLines('A'), ...onLines('B')]), 6 * (bytes + 2));
  expect(batches.length).toBeLessThanOrEqual(600 * 7);
  const met = new Set(batches.flatMap((ids) => ids.filter((id) => id[0] === 'A' && ids.includes(`B${id.slice(1)}`))));
  expect(met.size).toBe(900);
});

test('severe findings meet across files, however many lesser ones lie between them', () => {
  const lesser = (seat) => many(seat, 20, (index) => ({ path: `m${index}.js`, severity: 'LOW' }));
  const [caller, callee] = [observation('A-1', { path: 'a.js' }), observation('B-1', { path: 'z.js' })];
  expect(matchBatches(ledgerOf([caller, callee, ...lesser('A'), ...lesser('B')]), 6 * bytes)).toContainEqual([
    'A-1',
    'B-1',
  ]);
});
