#!/usr/bin/env bash
# Runs a command beside a throwaway PostgreSQL server, which it finds at TEST_DATABASE_URL.
# TEST_DATABASE_RESTART is a shell command that crashes and restarts that server.
set -euo pipefail

bin=$(find /usr/lib/postgresql -mindepth 2 -maxdepth 2 -name bin 2>/dev/null | sort -V | tail -n 1 || true)
bin=${bin:-$(dirname "$(command -v initdb)")}
folder=$(mktemp -d)
port=$(node -e 'const server = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(server.address().port)); server.close(); })')

# PostgreSQL refuses to run as root.
owner=(env -C /)
if [ "$(id -u)" = 0 ]; then
  chown postgres "$folder"
  PATH=$PATH:/usr/sbin
  owner+=(runuser -u postgres --)
fi
control=("${owner[@]}" "$bin/pg_ctl" --pgdata "$folder/data" --log "$folder/log" --silent --wait)

trap '"${control[@]}" stop --mode immediate || true; rm -rf "$folder"' EXIT
"${owner[@]}" "$bin/initdb" --pgdata "$folder/data" --username postgres --auth trust --encoding UTF8 --no-sync >/dev/null
"${control[@]}" start --options "-p $port -k $folder -c listen_addresses=127.0.0.1 -c fsync=off"

TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" \
  TEST_DATABASE_RESTART="${control[*]} restart --mode immediate" \
  "$@"
