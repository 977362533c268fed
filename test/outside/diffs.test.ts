// Diffs written by git, hg, svn, bzr and diff, from the test suites of python-unidiff and reviewdog (MIT).
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { useService } from '../support/stage.ts';

const folder = join(process.env.SHARED_DATA, 'diffs');
const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
const { service } = useService();

test.each(Object.entries(expected))('%s names its files, as it is and as Windows saves it', async (name, paths) => {
  const diff = readFileSync(join(folder, name), 'utf8');
  for (const saved of [diff, `\uFEFF${diff.replaceAll('\n', '\r\n')}`]) {
    const review = await service.review({ target: { type: 'diff', diff: saved } });
    expect([review.coverage.map(({ path }) => path), review.failures]).toEqual([paths, []]);
  }
});
