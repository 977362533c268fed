import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allOrders } from '../src/orders.mjs';

for (const total of [0, 50, 120]) {
  test(`all of ${total} orders are exported`, async () => {
    const orders = Array.from({ length: total }, (_, id) => id);
    const api = { list: async ({ offset, limit }) => ({ items: orders.slice(offset, offset + limit), total }) };
    assert.deepEqual(await allOrders(api), orders);
  });
}
