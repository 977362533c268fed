#!/usr/bin/env bash
# Builds the last release from this repository's history, and checks that today's code finishes its open reviews.
set -euo pipefail
cd "$(dirname "$0")/.."

release=5a3203a

if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
  echo "The upgrade was NOT checked: this clone's history lacks the release, commit $release." >&2
  echo 'Fetch the whole history, as with: git fetch --unshallow' >&2
  exit 1
fi

TEST_ROOT=$(mktemp -d)
export TEST_ROOT
trap 'rm -rf "$TEST_ROOT"' EXIT

mkdir "$TEST_ROOT/release"
git archive "$release" | tar -x -C "$TEST_ROOT/release"
echo "Building release $release from the git history."
if ! node "$TEST_ROOT/release/scripts/setup.js" 2>"$TEST_ROOT/build.log"; then
  cat "$TEST_ROOT/build.log" >&2
  exit 1
fi
node scripts/setup.js

node_modules/.bin/tsx test/upgrade/upgrade.ts "$TEST_ROOT/release/bin/tribunal.js"
