title: Export every order
description: Adds allOrders, which walks the paged listing for the nightly export.
labels: model-labelled
defects:
  - id: last-page
    severity: HIGH
    summary: The page count is rounded down, so a last page that is not full is never exported.
    where:
      - path: src/orders.mjs
        quote: Math.floor(first.total / pageSize)
      - path: src/orders.mjs
        quote: page < pages
test:
  command: [node, --test, test/hidden.test.mjs]
