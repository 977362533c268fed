title: Keep only the three newest backups
description: The backup volume filled up.
labels: model-labelled
defects:
  - id: text-order
    severity: CRITICAL
    summary: Numbers are sorted as text, so from the tenth backup on it is the new one that is deleted.
    where:
      - path: backup.sh
        quote: sort -r | tail -n +4
test:
  command: [sh, test/hidden_test.sh]
