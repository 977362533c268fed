set -e
for test in ${1:-test/*.c}; do
  cc -o test.out "$test"
  ./test.out
done
