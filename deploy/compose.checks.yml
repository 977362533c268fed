# Lets bubblewrap run checks and command seats inside the workers. docs/deployment.md says what this gives up.
# They should need neither "privileged" nor any capability, but the host must allow unprivileged user namespaces. Ubuntu
# 24.04 restricts those: see kernel.apparmor_restrict_unprivileged_userns.
services:
  worker:
    security_opt:
      - seccomp=unconfined # the default profile blocks new namespaces
      - apparmor=unconfined # the default profile blocks mounts
      - systempaths=unconfined # no fresh /proc can be mounted while parts of the container's are masked
