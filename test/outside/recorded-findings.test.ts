// What three review tools reported on 25 pull requests: withmartian/code-review-benchmark (MIT).
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { tribunal } from '../support/service.ts';

const file = join(process.env.SHARED_DATA, 'recorded-findings', 'pull-requests.jsonl');
const recording = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const replay = async (path, ...flags) =>
  (await tribunal(['eval', '--recorded', path, '--format', 'json', ...flags])).json;
const faultless = { unconfirmed: [], falsePairs: [], misplaced: [] };

/** Counted apart from the product: the keys that at least so many of the tools carry. */
function sharedBy(tools, least) {
  return recording.flatMap(({ reviewers }) => {
    const keys = tools.flatMap((tool) => [...new Set(reviewers[tool].flatMap(({ defects }) => defects))]);
    return [...new Set(keys)].filter((key) => keys.filter((other) => other === key).length >= least);
  }).length;
}

test('with a matcher that is right, no shared defect is lost and no false pair is confirmed', async () => {
  const report = await replay(file);
  expect(report).toMatchObject({ changes: 25, findings: 247, incomplete: [], matcherQuestions: 25 });
  const tools = report.reviewers.map(({ name }) => name);
  expect(report.audits).toMatchObject([
    { agreement: 2, shared: sharedBy(tools, 2), ...faultless },
    // One tool put g3 and g4 into a single finding, which counts once. So g4 stays a suspect of two.
    { agreement: 3, shared: sharedBy(tools, 3), ...faultless, unconfirmed: ['cal_dot_com-6 g4'] },
  ]);
});

test.each([5_000, 3_000, 1_500])('nor when the matcher sees only %d bytes at once', async (bytes) => {
  const { matcherQuestions, audits } = await replay(file, '--batch-bytes', String(bytes));
  expect(matcherQuestions).toBeGreaterThan(25);
  expect(audits[0]).toMatchObject({ agreement: 2, shared: 62, ...faultless });
  expect(audits[1]).toMatchObject({ agreement: 3, falsePairs: [], misplaced: [] });
});

test.each([
  ['augment', 'qodo-v2'],
  ['bugbot', 'augment'],
  ['qodo-v2', 'bugbot'],
])('nor on a panel of %s and %s', async (...tools) => {
  const lines = recording.map((change) =>
    JSON.stringify({ ...change, reviewers: Object.fromEntries(tools.map((tool) => [tool, change.reviewers[tool]])) }),
  );
  const { audits } = await replay(join(writeFiles(scratchFolder(), { 'two.jsonl': lines.join('\n') }), 'two.jsonl'));
  expect(audits).toMatchObject([{ agreement: 2, shared: sharedBy(tools, 2), ...faultless }]);
});
