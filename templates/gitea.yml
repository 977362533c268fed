# Needs the secret TRIBUNAL_TOKEN and the variable TRIBUNAL_URL.
# Require the status "Tribunal / review (pull_request)" on the branch that is named below.
name: Tribunal

on:
  pull_request:
    # Gitea keeps a status on a commit, so with two branches here a pass against one would count for the other.
    # To gate another, copy this file, and change both its name and its branch.
    branches: [main]
    # "edited" covers a new target branch, which makes it another change. Other edits find the same review at no cost.
    types: [opened, synchronize, reopened, edited]

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Tribunal
        env:
          TRIBUNAL_SOURCE: ${{ vars.TRIBUNAL_SOURCE }}
        run: |
          npm install --prefix "$RUNNER_TEMP/tribunal" --no-audit --no-fund --allow-git=root --allow-remote=root \
            "${TRIBUNAL_SOURCE:?Set this variable to a tarball or git URL of Tribunal}"
      - name: Review
        env:
          TRIBUNAL_URL: ${{ vars.TRIBUNAL_URL }}
          TRIBUNAL_TOKEN: ${{ secrets.TRIBUNAL_TOKEN }}
        run: |
          : "${TRIBUNAL_URL:?Set this variable to the address of the service}"
          "$RUNNER_TEMP/tribunal/node_modules/.bin/tribunal" review
