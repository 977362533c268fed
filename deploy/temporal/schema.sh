#!/bin/sh
# Creates Temporal's two databases, or brings them up to this image's schema. It is safe to run again.
set -eu

for store in temporal:temporal temporal_visibility:visibility; do
  tool="temporal-sql-tool --plugin postgres12 --ep postgres -p 5432 -u temporal --db ${store%:*}"
  $tool create
  $tool setup-schema -v 0.0
  $tool update-schema -d "/etc/temporal/schema/postgresql/v12/${store#*:}/versioned"
done
