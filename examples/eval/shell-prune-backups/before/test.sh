set -e
for test in test/*.sh; do sh "$test"; done
