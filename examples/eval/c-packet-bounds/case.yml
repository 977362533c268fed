title: Simplify the bounds check of packet fields
description: One comparison is easier to read than two.
labels: model-labelled
defects:
  - id: wrapping-sum
    severity: CRITICAL
    summary: The 32-bit sum wraps, so a peer's huge offset or length passes the check and reads outside the packet.
    where:
      - path: src/packet.c
        quote: offset + length > packet->size
      - path: src/packet.c
        quote: |
          if (offset > packet->size) return NULL;
          if (length > packet->size - offset) return NULL;
test:
  command: [sh, test.sh, test/hidden_test.c]
