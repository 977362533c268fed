title: Let shoppers search products
description: The search box passes its text, and the price slider its upper bound in cents.
labels: model-labelled
defects:
  - id: injection
    severity: CRITICAL
    summary: The shopper's text is pasted into the SQL, so it can read unpublished products or any other table.
    where:
      - path: shop/products.py
        quote: instr(name, '{text}')
      - path: shop/products.py
        quote: db.execute(query + " ORDER BY name", parameters)
  - id: zero-price
    severity: MEDIUM
    summary: An upper bound of 0 is taken for no bound, so asking for free products lists all of them.
    where:
      - path: shop/products.py
        quote: "if max_cents:"
test:
  command: [python3, -m, unittest, tests.test_hidden]
