# Lets bubblewrap run checks and command seats inside the workers. docs/deployment.md says what this gives up.
services:
  worker:
    security_opt:
      - seccomp=unconfined
      - apparmor=unconfined
      - systempaths=unconfined
