# The one seat is a scripted program, not a model, so this costs nothing and judges nothing.
models:
  scripted: { provider: command, command: [node, ./scripted-seat.js] }

# The example runs only its own script, and must work where there is no bubblewrap.
sandbox: none
