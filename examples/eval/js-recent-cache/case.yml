title: Evict the least recently used entry
description: The cache dropped its oldest entry even when that one was read all the time.
labels: model-labelled
defects: []
test:
  command: [node, --test, test/hidden.test.mjs]
