packages:
  - apps/*
  - packages/*

# Versions are held to what runs on Node 20.
catalog:
  "@anthropic-ai/sdk": ^1.25.0
  "@exodus/bytes": ^1.8.0
  "@fastify/cookie": ^11.1.6
  "@fastify/rate-limit": ^11.3.0
  "@fastify/static": ^11.0.0
  "@fastify/swagger": ^9.9.5
  "@gitbeaker/core": ^43.8.0
  "@gitbeaker/requester-utils": ^43.8.0
  "@octokit/auth-app": ^8.3.1
  "@octokit/core": ^7.0.8
  "@octokit/plugin-paginate-rest": ^16.0.0
  "@pydantic/genai-prices": ^0.1.13
  "@secretlint/core": 12.0.0
  "@secretlint/profiler": ^13.1.0
  "@secretlint/secretlint-rule-preset-recommend": 12.0.0
  "@tanstack/react-query": ^5.108.9
  "@temporalio/activity": 1.28.0
  "@temporalio/client": 1.28.0
  "@temporalio/envconfig": ^1.24.0
  "@temporalio/worker": 1.28.0
  "@temporalio/workflow": 1.28.0
  binary-extensions: ^3.2.0
  commander: ^14.0.3
  diff: ^10.0.1
  env-paths: ^4.0.0
  es-toolkit: ^1.54.0
  execa: ^9.6.0
  fastify: ^5.12.10
  fastify-type-provider-zod: ^7.0.0
  get-port: ^7.2.0
  ignore: ^7.0.18
  kysely: ^0.28.21
  libsql: ^0.5.29
  lowlight: ^3.3.0
  lru-cache: ^11.6.6
  openai: ^6.49.0
  pg: ^8.23.1
  picocolors: ^1.1.1
  pino: ^10.4.0
  prom-client: ^15.1.3
  react: ^19.3.1
  react-dom: ^19.3.1
  safe-stable-stringify: ^2.5.0
  standardwebhooks: ^1.4.2
  undici: ^7.30.4
  which: ^5.0.0
  yaml: ^2.9.1
  yocto-spinner: ^1.2.2
  zod: ^4.6.7

overrides:
  # The profiler of secretlint 12, the last for Node 20, cannot be switched off.
  "@secretlint/profiler": "catalog:"
