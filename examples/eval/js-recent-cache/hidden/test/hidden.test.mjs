import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Cache } from '../src/cache.mjs';

test('reading keeps an entry, even a falsy one, and a miss evicts nothing', () => {
  const cache = new Cache(2);
  cache.set('a', 0);
  cache.set('b', 2);
  cache.get('a');
  cache.get('missing');
  cache.set('c', 3);
  assert.deepEqual([cache.get('a'), cache.get('b'), cache.get('c')], [0, undefined, 3]);
});
