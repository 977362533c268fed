#!/usr/bin/env bash
# Validates the compose files with Compose itself, which needs no engine for that.
set -euo pipefail
cd "$(dirname "$0")/.."

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tribunal/docker-compose
if [ ! -x "$prefix/bin/docker-compose" ]; then
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is not on the PATH. Install it, or run: docker compose config -q" >&2
    exit 2
  fi
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge docker-compose
fi

secrets=(POSTGRES_PASSWORD TEMPORAL_DATABASE_PASSWORD TRIBUNAL_DATABASE_PASSWORD TRIBUNAL_ADMIN_TOKEN)
given=(env "${secrets[@]/%/=unused}")
compose=("$prefix/bin/docker-compose" --env-file /dev/null --file docker-compose.yml)

"${given[@]}" "${compose[@]}" config -q
"${given[@]}" "${compose[@]}" --file deploy/compose.checks.yml config -q

for secret in "${secrets[@]}"; do
  if "${given[@]}" "$secret=" "${compose[@]}" config -q 2>/dev/null; then
    echo "docker-compose.yml starts without $secret." >&2
    exit 1
  fi
done
echo "The compose files are valid, and refuse to start without their secrets."
