import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { archive } from '../src/archive.mjs';

test('the folder is removed only after every upload', async () => {
  const events = [];
  const folder = { list: async () => ['a', 'b'], read: async () => '', remove: async () => events.push('remove') };
  await archive(folder, { put: () => setImmediate().then(() => events.push('put')) });
  assert.deepEqual(events, ['put', 'put', 'remove']);
});
