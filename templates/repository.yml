# This repository's settings for Tribunal. They are read from the base revision, so a change cannot set its own.
# Remove the "# " before a key to set it.

## Files not to review, as gitignore patterns. Every report lists the ones that a change touches.
ignore: []

## A repository may tighten the operator's policy, and never loosen it.
# policy:
#   loneSevere: escalate
#   selfApproval: false
