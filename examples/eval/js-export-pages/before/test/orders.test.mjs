import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ordersPage } from '../src/orders.mjs';

test('a page is asked for by its offset', () => {
  assert.deepEqual(ordersPage({ list: (query) => query }, 2), { offset: 100, limit: 50 });
});
