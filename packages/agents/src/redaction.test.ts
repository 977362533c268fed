import { performance } from 'node:perf_hooks';
import { expect, test } from '@jest/globals';
import { redactor } from './redaction.ts';

test('redacting leaves nothing behind in the process, which may live for months', async () => {
  const before = performance.getEntries().length;
  expect(await redactor(['hunter2-hunter2'])({ claim: 'It logs hunter2-hunter2.' })).toEqual({
    claim: 'It logs [redacted].',
  });
  expect(performance.getEntries()).toHaveLength(before);
});
