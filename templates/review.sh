#!/bin/sh
# Gates a change with git, curl and jq alone, prints the report, and exits as `tribunal review` does.
# Usage: review.sh BASE [SUBJECT]     Needs TRIBUNAL_URL and TRIBUNAL_TOKEN; TRIBUNAL_PROJECT is optional.
set -eu
if [ -z "${1:-}" ] || [ -z "${TRIBUNAL_URL:-}" ] || [ -z "${TRIBUNAL_TOKEN:-}" ]; then
  echo 'Name the base, such as origin/main, and set TRIBUNAL_URL and TRIBUNAL_TOKEN.' >&2
  exit 2
fi
base=$1
work=$(mktemp -d)
# Until the gate is known, a failure means "incomplete": never a pass, and never a failed gate.
code=3
trap 'rm -rf "$work"; exit "$code"' EXIT
printf 'Authorization: Bearer %s\n' "$TRIBUNAL_TOKEN" >"$work/headers"

# Leaves the answer in $work/answer. The retries ride out a restart; the same content always finds the same review.
api() {
  path=$1
  shift
  status=$(curl --silent --show-error --retry 10 --retry-all-errors --max-time 600 --header @"$work/headers" \
    --output "$work/answer" --write-out '%{http_code}' "$@" "${TRIBUNAL_URL%/}/v1$path")
  case $status in 2??) return ;; 4??) code=2 ;; esac
  echo "Tribunal answered $status: $(jq '.detail' "$work/answer")" >&2
  exit
}

# Where git calls a source file binary, as .gitattributes can make it, the service refuses the diff.
# The flags keep git's own settings from hiding or reshaping any of it.
git diff --no-ext-diff --no-textconv --no-color --no-relative --ignore-submodules=none --submodule=short \
  --src-prefix=a/ --dst-prefix=b/ --end-of-options "$base...HEAD" -- >"$work/diff" || { code=2 && exit; }
jq --null-input --rawfile diff "$work/diff" --arg commit "$(git rev-parse HEAD)" \
  --arg subject "${2:-}" --arg project "${TRIBUNAL_PROJECT:-}" \
  '{target: {type: "diff", diff: $diff}, commit: $commit, subject: $subject, project: $project}
   | with_entries(select(.value != ""))' >"$work/request"

api /reviews --header 'Content-Type: application/json' --data-binary @"$work/request"
id=$(jq --raw-output .id "$work/answer")
while jq --exit-status '.status == "queued" or .status == "running"' "$work/answer" >/dev/null; do
  api "/reviews/$id?wait=25"
done
gate=$(jq --raw-output .gate "$work/answer")

api "/reviews/$id/report?format=text"
cat "$work/answer"
case $gate in pass) code=0 ;; fail) code=1 ;; waiting) code=4 ;; fix-ready) code=5 ;; esac
