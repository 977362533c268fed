const pageSize = 50;

/** Pages count from 0. Resolves to { items, total }, where total counts the orders of all pages. */
export function ordersPage(api, page) {
  return api.list({ offset: page * pageSize, limit: pageSize });
}
