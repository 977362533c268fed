#!/usr/bin/env bash
# Installs the package from a tarball and from a git URL, outside the checkout, and uses each as a newcomer would.
# The git URL sees only what is committed.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export npm_config_prefer_offline=true npm_config_audit=false npm_config_fund=false
# The defaults of npm 12.
export npm_config_allow_git=none npm_config_allow_remote=none
unset TRIBUNAL_URL TRIBUNAL_TOKEN

check() {
  local name=$1 source=$2
  local prefix=$work/$name
  local tribunal=$prefix/node_modules/.bin/tribunal
  mkdir -p "$prefix/project"
  cd "$prefix/project"
  npm install --prefix "$prefix" --loglevel error --allow-git=root --allow-remote=root "$source"
  for file in workflow-bundle.js web/index.html config.schema.json; do
    [ -s "$prefix/node_modules/tribunal/dist/$file" ] || { echo "The $name install lacks dist/$file." >&2 && return 1; }
  done
  "$tribunal" init --forge github >/dev/null
  # It fails for want of a model, and still says whether the grammars and ripgrep were installed.
  "$tribunal" doctor --offline >doctor.txt || true
  grep --quiet 'code can be parsed and searched' doctor.txt || { cat doctor.txt >&2 && return 1; }
  "$tribunal" demo >report.txt
  grep --quiet 'Gate: fix-ready' report.txt || { cat report.txt >&2 && return 1; }
  echo "The $name install works."
}

tarball=$(cd "$checkout" && npm pack --loglevel error --pack-destination "$work" | tail -n 1)
check tarball "$work/$tarball"

# A clone of its own, because a CI checkout may be shallow, detached or a worktree.
git init --quiet --bare --initial-branch=main "$work/tribunal.git"
git -C "$work/tribunal.git" fetch --quiet --depth 1 "$checkout" HEAD:refs/heads/main
check git "git+file://$work/tribunal.git"
