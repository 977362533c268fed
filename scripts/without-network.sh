#!/usr/bin/env bash
# Builds, and runs a TypeScript file where it can reach nothing but loopback.
set -euo pipefail
cd "$(dirname "$0")/.."

TEST_ROOT=$(mktemp -d)
export TEST_ROOT
trap 'rm -rf "$TEST_ROOT"' EXIT

node scripts/setup.js
# This installs Temporal while there is a network. That it finds no models does not matter here.
TRIBUNAL_DATA=$TEST_ROOT/doctor node bin/tribunal.js doctor --offline >/dev/null || true

bwrap --dev-bind / / --unshare-net --die-with-parent node_modules/.bin/tsx "$@"
