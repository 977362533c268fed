title: Add path_join
description: Callers built paths in fixed buffers, which cut long names short.
labels: model-labelled
defects:
  - id: no-room-for-nul
    severity: HIGH
    summary: The buffer has room for the slash but not for the final NUL, which is written past its end.
    where:
      - path: src/path.c
        quote: malloc(folder_length + 1 + name_length)
      - path: src/path.c
        quote: strcpy(path + folder_length + 1, name);
test:
  command: [sh, test.sh, test/hidden_test.c]
