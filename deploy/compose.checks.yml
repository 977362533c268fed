# Lets bubblewrap run policy.checks inside the workers. docs/deployment.md says what this gives up.
services:
  worker:
    security_opt:
      - seccomp=unconfined
      - apparmor=unconfined
      - systempaths=unconfined
