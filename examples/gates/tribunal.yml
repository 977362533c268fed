# The one seat is a scripted program, not a model, so this costs nothing and judges nothing.
models:
  scripted: { provider: command, command: [node, ./scripted-seat.js] }

policy:
  checks:
    - { name: syntax, command: [sh, -c, 'find . -name "*.js" | xargs -n 1 node --check'] }

# The example runs only its own script and that check, and must work where bubblewrap is missing.
sandbox: none
