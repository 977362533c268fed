title: Keep the odd cents when a bill is split
description: The shares must add up to the total, for refunds too. The first people take the odd cents.
labels: model-labelled
defects: []
test:
  command: [python3, -m, unittest, tests.test_hidden]
