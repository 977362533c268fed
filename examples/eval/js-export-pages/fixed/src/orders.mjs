const pageSize = 50;

/** Pages count from 0. Resolves to { items, total }, where total counts the orders of all pages. */
export function ordersPage(api, page) {
  return api.list({ offset: page * pageSize, limit: pageSize });
}

export async function allOrders(api) {
  const first = await ordersPage(api, 0);
  const pages = Math.ceil(first.total / pageSize);
  const orders = [...first.items];
  for (let page = 1; page < pages; page++) {
    const { items } = await ordersPage(api, page);
    orders.push(...items);
  }
  return orders;
}
