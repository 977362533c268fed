set -eu
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
for _ in 1 2 3 4 5 6 7 8 9 10 11; do sh backup.sh backup.sh "$folder"; done
test "$(ls "$folder" | sort -n | xargs)" = "9 10 11"
