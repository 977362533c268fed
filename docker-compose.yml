# Tribunal on one host: PostgreSQL, Temporal and its UI, the API and two workers. See docs/deployment.md.
#
# .env                 The four secrets, which have no defaults, and the two vendors' keys, which only workers get.
#                      TRIBUNAL_PUBLISH replaces 127.0.0.1:7780 as the API's address.
# deploy/tribunal.yml  The config. After a change, run: docker compose restart api worker
# deploy/tribunal.env  Optional variables for the API and the workers: other models' keys, and forge, Slack and callback
#                      secrets.
#
# Keep the passwords to letters and digits, since one goes into a URL. PostgreSQL takes them at its first start only, so
# change them later with ALTER ROLE as well. For more workers, add --scale worker=4 to "docker compose up".
name: tribunal

x-tribunal: &tribunal
  build: .
  restart: unless-stopped
  # Reaps what checks and command seats leave behind.
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  networks: [private, public]
  env_file:
    - { path: deploy/tribunal.env, required: false }
  depends_on:
    postgres: { condition: service_healthy }
    temporal-namespace: { condition: service_completed_successfully }

x-tribunal-environment: &tribunal-environment
  TRIBUNAL_CONFIG: /etc/tribunal/config.yml
  DATABASE_URL: postgres://tribunal:${TRIBUNAL_DATABASE_PASSWORD:?set it in .env}@postgres:5432/tribunal
  TEMPORAL_ADDRESS: temporal:7233
  TEMPORAL_NAMESPACE: tribunal

x-temporal-job: &temporal-job # Always the same version as the server, whose schema it brings.
  image: temporalio/admin-tools:1.31.0
  restart: on-failure:5
  entrypoint: [/bin/sh]
  networks: [private]
  volumes:
    - ./deploy/temporal:/deploy:ro

services:
  postgres:
    image: postgres:16
    restart: unless-stopped
    networks: [private]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      TEMPORAL_DATABASE_PASSWORD: ${TEMPORAL_DATABASE_PASSWORD:?set it in .env}
      TRIBUNAL_DATABASE_PASSWORD: ${TRIBUNAL_DATABASE_PASSWORD:?set it in .env}
    # Each of Temporal's four services keeps pools of its own, and each Tribunal process up to ten connections.
    command: [postgres, -c, max_connections=300]
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./deploy/postgres:/docker-entrypoint-initdb.d:ro
    healthcheck:
      # Over TCP, which opens only once the roles have been made.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]
      interval: 5s
      start_period: 60s

  temporal-schema:
    <<: *temporal-job
    command: [/deploy/schema.sh]
    environment:
      SQL_PASSWORD: ${TEMPORAL_DATABASE_PASSWORD:?set it in .env}
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:1.31.0
    restart: unless-stopped
    networks: [private]
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${TEMPORAL_DATABASE_PASSWORD:?set it in .env}
      # Read at the first start only. The default of 4 would limit the cluster for good.
      NUM_HISTORY_SHARDS: "512"
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/config/dynamicconfig/dynamic-config.yml
    volumes:
      - ./deploy/temporal:/etc/temporal/config/dynamicconfig:ro
    healthcheck:
      test: [CMD, nc, -z, localhost, "7233"]
      interval: 5s
      start_period: 120s
    depends_on:
      temporal-schema: { condition: service_completed_successfully }

  temporal-namespace:
    <<: *temporal-job
    command: [/deploy/namespace.sh]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_NAMESPACE: tribunal
    depends_on:
      temporal: { condition: service_healthy }

  temporal-ui:
    image: temporalio/ui:2.49.1
    restart: unless-stopped
    networks: [private, public]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_DEFAULT_NAMESPACE: tribunal
      # It has no login, and could otherwise stop reviews.
      TEMPORAL_DISABLE_WRITE_ACTIONS: "true"
    ports:
      - 127.0.0.1:8233:8080
    depends_on:
      temporal: { condition: service_healthy }

  api:
    <<: *tribunal
    command: [serve, --role, api]
    environment:
      <<: *tribunal-environment
      TRIBUNAL_ADMIN_TOKEN: ${TRIBUNAL_ADMIN_TOKEN:?set it in .env}
    ports:
      - ${TRIBUNAL_PUBLISH:-127.0.0.1:7780}:7780
    volumes:
      - ./deploy/tribunal.yml:/etc/tribunal/config.yml:ro
      - api:/data
      - /tmp
    stop_grace_period: 30s

  worker:
    <<: *tribunal
    command: [serve, --role, worker]
    environment:
      <<: *tribunal-environment
      ANTHROPIC_API_KEY: ${ANTHROPIC_API_KEY:-}
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    # A worker's disk is only a cache, so each has volumes of its own that nobody needs to keep.
    volumes:
      - ./deploy/tribunal.yml:/etc/tribunal/config.yml:ro
      - /data
      - /tmp
    deploy:
      replicas: 2
    # Longer than shutdownGrace in deploy/tribunal.yml, so that paid calls finish.
    stop_grace_period: 6m

networks:
  private:
    internal: true
  public: {}

volumes:
  postgres: {}
  api: {}
