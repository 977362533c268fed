# Every seat is the same scripted program, so this costs nothing and judges nothing.
models:
  script-a: { provider: command, model: scripted, command: [node, ./scripted-seat.js, a] }
  script-b: { provider: command, model: scripted, command: [node, ./scripted-seat.js, b] }

policy:
  checks:
    - { name: test, command: [node, --test] }

# The demo runs only its own script and tests, and must work where bubblewrap is missing.
sandbox: none
