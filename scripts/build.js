// Builds dist/: the command with the workspace's packages and libraries inside, the workflow bundle and the page.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { bundleWorkflowCode, DefaultLogger } from '@temporalio/worker';
import { build } from 'esbuild';
import { build as buildPage } from 'vite';
import { writeSchemas } from './write-schemas.js';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });

const command = build({
  entryPoints: { tribunal: 'apps/cli/src/index.ts' },
  outdir: 'dist',
  bundle: true,
  // Each dynamic import is a file of its own, so that a client loads none of the service.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // Native code, and Temporal's packages that must be the same copies as its native worker uses.
  external: Object.keys(dependencies),
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  // A process keeps all its source in memory. Names stay as they are, for the sake of stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  legalComments: 'linked',
  logLevel: 'warning',
});

const workflows = bundleWorkflowCode({
  workflowsPath: resolve('packages/workflows/src/index.ts'),
  payloadConverterPath: resolve('packages/workflows/src/payload-converter.ts'),
  logger: new DefaultLogger('WARN'),
});

// "use client" means nothing without server components, and timings only tell of a busy machine.
const harmless = ['MODULE_LEVEL_DIRECTIVE', 'PLUGIN_TIMINGS'];

const page = buildPage({
  root: 'apps/web',
  configFile: false,
  // Relative addresses let a proxy serve Tribunal below a path.
  base: './',
  // The content security policy admits no data: URL.
  build: {
    outDir: resolve('dist/web'),
    emptyOutDir: false,
    assetsInlineLimit: 0,
    rolldownOptions: { onLog: (level, log, show) => !harmless.includes(log.code) && show(level, log) },
    license: { fileName: 'licenses.md' },
  },
  logLevel: 'warn',
});

const [{ code }, { metafile }] = await Promise.all([workflows, command, page]);
const modules = Object.entries(metafile.outputs).map(([file, { inputs }]) => [basename(file), Object.keys(inputs)]);
// Says which sources stand behind each file that a stack trace names.
writeFileSync('dist/modules.json', JSON.stringify(Object.fromEntries(modules), null, 1));
writeFileSync('dist/workflow-bundle.js', code);
await writeSchemas('dist');
