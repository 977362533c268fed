# Tools belong to the folder that uses them: npm fetches all that the root lists before it builds a git install.
packages:
  - apps/*
  - packages/*
  - scripts
  - test

# Versions are held to what runs on Node 20.
catalog:
  "@actions/expressions": ^0.3.61
  "@anthropic-ai/sdk": ^1.25.0
  "@copilotkit/aimock": ^1.44.0
  "@exodus/bytes": ^1.8.0
  "@fastify/cookie": ^11.1.6
  "@fastify/rate-limit": ^11.3.0
  "@fastify/static": ^11.0.0
  "@fastify/swagger": ^9.9.5
  "@gitbeaker/core": ^43.8.0
  "@gitbeaker/requester-utils": ^43.8.0
  "@jest/globals": ^30.5.2
  "@octokit/auth-app": ^8.3.1
  "@octokit/core": ^7.0.8
  "@octokit/plugin-paginate-rest": ^16.0.0
  "@octokit/webhooks-examples": ^7.6.1
  "@pydantic/genai-prices": ^0.1.13
  "@secretlint/core": 12.0.0
  "@secretlint/profiler": ^13.1.0
  "@secretlint/secretlint-rule-preset-recommend": 12.0.0
  "@swc/core": ^1.15.0
  "@swc/jest": ^0.2.39
  "@tanstack/react-query": ^5.108.9
  "@temporalio/activity": 1.28.0
  "@temporalio/client": 1.28.0
  "@temporalio/common": 1.28.0
  "@temporalio/envconfig": ^1.24.0
  "@temporalio/worker": 1.28.0
  "@temporalio/workflow": 1.28.0
  "@types/pg": ^8.23.1
  "@types/react": ^19.2.0
  "@types/react-dom": ^19.2.0
  "@types/which": ^3.0.4
  ajv: ^8.17.1
  ajv-draft-04: ^1.0.0
  ajv-formats: ^3.0.1
  axe-core: ^4.14.1
  binary-extensions: ^3.2.0
  commander: ^14.0.3
  diff: ^10.0.1
  env-paths: ^4.0.0
  es-toolkit: ^1.54.0
  esbuild: ^0.28.2
  execa: ^9.6.0
  fast-check: ^4.3.0
  fastify: ^5.12.10
  fastify-type-provider-zod: ^7.0.0
  get-port: ^7.2.0
  iconv-lite: ^0.7.0
  ignore: ^7.0.18
  ipaddr.js: ^2.5.0
  jest: ^30.5.2
  jest-environment-node: ^30.5.2
  kysely: ^0.28.21
  libsql: ^0.5.29
  lowlight: ^3.3.0
  lru-cache: ^11.6.6
  mdast-util-from-markdown: ^2.0.2
  mdast-util-gfm: ^3.1.0
  micromark-extension-gfm: ^3.0.0
  openai: ^6.49.0
  pg: ^8.23.1
  picocolors: ^1.1.1
  pino: ^10.4.0
  playwright-core: ^1.66.1
  prom-client: ^15.1.3
  react: ^19.3.1
  react-dom: ^19.3.1
  safe-stable-stringify: ^2.5.0
  standardwebhooks: ^1.4.2
  undici: ^7.30.4
  vite: ^8.4.5
  which: ^5.0.0
  yaml: ^2.9.1
  yocto-spinner: ^1.2.2
  zod: ^4.6.7

overrides:
  # The profiler of secretlint 12, the last for Node 20, cannot be switched off.
  "@secretlint/profiler": "catalog:"
