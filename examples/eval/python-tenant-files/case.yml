title: Allow folders in download names
description: Tenants may now keep files in subfolders. A name must still stay inside the tenant's own folder.
labels: model-labelled
defects:
  - id: sibling-prefix
    severity: CRITICAL
    summary: The check compares text, so tenant "acme" reaches "../acme-labs/", whose name only begins like its own.
    where:
      - path: portal/files.py
        quote: path.startswith(home)
test:
  command: [python3, -m, unittest, tests.test_hidden]
