set -eu
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
sh backup.sh backup.sh "$folder"
cmp backup.sh "$folder/1"
