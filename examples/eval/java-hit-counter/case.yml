title: Count hits without one lock for all pages
description: Request threads queued on the counter's lock.
labels: model-labelled
defects: []
test:
  command: [sh, test.sh, test/HiddenTest.java]
