import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Cache } from '../src/cache.mjs';

test('a full cache drops an entry', () => {
  const cache = new Cache(1);
  cache.set('a', 1);
  cache.set('b', 2);
  assert.deepEqual([cache.get('a'), cache.get('b')], [undefined, 2]);
});
