#!/bin/sh
# Usage: backup.sh FILE FOLDER. The folder holds nothing but copies, named 1, 2, 3 and so on.
set -eu

last=$(ls "$2" | sort -n | tail -n 1)
cp "$1" "$2/$((${last:-0} + 1))"

for old in $(ls "$2" | sort -rn | tail -n +4); do
  rm "$2/$old"
done
