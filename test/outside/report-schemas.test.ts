import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { formats } from '../../packages/reports/src/index.ts';
import { activeSnippets, reviewSaying, sampleReviews } from '../support/reviews.ts';

describe.each([
  ['sarif', 'sarif-schema-2.1.0.json', { version: '2.1.0', runs: [{}] }],
  ['rdjson', 'rdjson-schema.json', { diagnostics: [{ severity: 'FATAL' }] }],
])('%s against its published schema', (format, file, invalid) => {
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const validate = ajv.compile(JSON.parse(readFileSync(join(process.env.SHARED_DATA, file), 'utf8')));
  const faultsIn = (review) => (validate(JSON.parse(formats[format].render(review))) ? [] : validate.errors);

  test('the schema refuses a wrong document', () => expect(validate(invalid)).toBe(false));

  test.each(Object.entries(sampleReviews))('%s', (_name, review) => expect(faultsIn(review)).toEqual([]));

  test('with odd text in every field', () => {
    expect(activeSnippets.flatMap((text) => faultsIn(reviewSaying(text)))).toEqual([]);
  });
});
