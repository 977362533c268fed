# Without this, fairness keys are ignored in silence, and one project's backlog holds up all the others.
matching.enableFairness:
  - value: true

# Tasks are ordered fairly only within one partition of a queue.
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1

# Shortens the pause between a review's steps.
history.transferProcessorMaxPollRPS:
  - value: 1000
