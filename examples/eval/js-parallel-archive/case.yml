title: Archive files in parallel
description: Uploading one file at a time made large folders slow.
labels: model-labelled
defects:
  - id: unawaited-uploads
    severity: CRITICAL
    summary: Nothing waits for the uploads, so the folder is removed before they end, and even if one fails.
    where:
      - path: src/archive.mjs
        quote: |
          names.forEach(async (name) => {
            await bucket.put(name, await folder.read(name));
          });
          await folder.remove();
      - path: src/archive.mjs
        quote: for (const name of names) {
test:
  command: [node, --test, test/hidden.test.mjs]
