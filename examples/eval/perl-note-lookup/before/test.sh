set -e
for test in test/*.t; do perl -Ilib "$test"; done
