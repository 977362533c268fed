import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { fieldTable, type Schema } from './fields.ts';
import { code, page, sentence } from './markdown.ts';

interface Operation {
  summary?: string;
  description?: string;
  security?: object[];
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

interface OpenApi {
  info: { description: string };
  paths: Record<string, Record<string, Operation>>;
}

/** Asks the built service, started on an empty config and data folder so that nothing of the user's is touched. */
export async function servedOpenApi(): Promise<OpenApi> {
  const folder = await mkdtemp(join(tmpdir(), 'tribunal-reference-'));
  await writeFile(join(folder, 'config.yml'), '');
  const { PATH, HOME, XDG_CACHE_HOME, TRIBUNAL_TEMPORAL_BIN } = process.env;
  const own = { TRIBUNAL_DATA: join(folder, 'data'), TRIBUNAL_CONFIG: join(folder, 'config.yml') };
  const command = fileURLToPath(new URL('../../bin/tribunal.js', import.meta.url));
  const service = spawn(process.execPath, [command, 'serve', '--port', '0'], {
    env: { PATH, HOME, XDG_CACHE_HOME, TRIBUNAL_TEMPORAL_BIN, TRIBUNAL_LOG_LEVEL: 'error', ...own },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(service, 'exit');
  try {
    for await (const line of createInterface({ input: service.stdout })) {
      const [, url] = /listening on (\S+)/.exec(line) ?? [];
      if (url) return (await (await fetch(`${url}/openapi.json`)).json()) as OpenApi;
    }
    throw new Error('The service ended before it listened.');
  } finally {
    service.kill();
    await exited;
    await rm(folder, { recursive: true, force: true });
  }
}

function section(route: string, { summary, description, security, parameters = [], requestBody }: Operation) {
  const inputs = parameters
    .filter((parameter) => parameter.in !== 'path')
    .map((input) => ({ ...input, name: input.in === 'query' ? `?${input.name}` : `${input.name} (header)` }));
  const body = requestBody?.content['application/json']?.schema;
  const properties = Object.fromEntries(
    inputs.map(({ name, description, schema }) => [name, { ...schema, description }]),
  );
  const required = [...inputs.filter((input) => input.required).map(({ name }) => name), ...(body?.required ?? [])];
  return [
    `## ${code(route)}`,
    [sentence(summary, route), description, security && 'It needs no token.'].filter(Boolean).join(' '),
    fieldTable({ properties: { ...properties, ...body?.properties }, required }, '', ['policy']),
  ];
}

export function apiPage({ info, paths }: OpenApi): string {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
  );
  const reviewsFirst = routes.sort((a, b) => rank(a.path) - rank(b.path));
  return page('HTTP API reference', 'the routes in apps/api/src', [
    info.description,
    'Below, a name that begins with `?` goes in the query, and the others go in the JSON body.',
    ...reviewsFirst.flatMap(({ path, method, operation }) =>
      section(`${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`, operation),
    ),
  ]);
}

const rank = (path: string) => (path.startsWith('/v1/reviews') ? 0 : path.startsWith('/v1') ? 1 : 2);
