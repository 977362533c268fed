set -e
javac -d out src/*.java ${1:-test/*.java}
for test in ${1:-test/*.java}; do
  java -ea -cp out "$(basename "$test" .java)"
done
