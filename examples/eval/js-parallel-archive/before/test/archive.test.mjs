import assert from 'node:assert/strict';
import { test } from 'node:test';
import { archive } from '../src/archive.mjs';

test('it counts the files', async () => {
  const folder = { list: async () => ['a', 'b'], read: async () => '', remove: async () => {} };
  assert.equal(await archive(folder, { put: async () => {} }), 2);
});
