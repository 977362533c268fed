#!/usr/bin/env bash
# Runs a review with tools and a fix through a real LiteLLM, with stand-ins behind it and no network but loopback.
# CI does not run this. It needs Linux, bubblewrap and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tribunal/litellm
if [ ! -x "$prefix/bin/litellm" ]; then
  rm -rf "$prefix"
  # The package leaves out what its server needs.
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge litellm=1.82.6 \
    apscheduler backoff boto3 cryptography email-validator fastapi orjson polars pyjwt python-multipart pyyaml rich \
    uvicorn uvloop websockets
fi

scripts/without-network.sh test/real-programs/litellm.ts "$prefix/bin/litellm"
