// Builds the named parts of dist/: the command with its packages and libraries inside, the workflow bundle and the page.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

mkdirSync('dist', { recursive: true });

/**
 * When it splits, esbuild gives a CommonJS module that is imported dynamically no export but its default. The clouds'
 * SDKs load their ways of signing in like that, so each such import gets the names that Node would give it.
 */
const namedExports = {
  name: 'named-exports',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, importer, resolveDir }) => {
      if (kind !== 'dynamic-import' || !importer.includes('node_modules')) return undefined;
      const found = await bundler.resolve(path, { kind: 'import-statement', resolveDir });
      const isCommonJs = found.path && !found.external && !/^export\b/m.test(readFileSync(found.path, 'utf8'));
      return isCommonJs ? { path, namespace: 'named', pluginData: found.path } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: 'named' }, async ({ pluginData: file }) => {
      const names = Object.keys(await import(file)).filter((name) => /^(?!__)\w+$/.test(name));
      return { contents: `export { ${names} } from ${JSON.stringify(file)};`, resolveDir: '.' };
    });
  },
};

async function command() {
  const [{ build }, { writeSchemas }] = await Promise.all([import('esbuild'), import('./write-schemas.js')]);
  const chunks = readdirSync('dist').filter(
    (name) => /\.js(\.LEGAL\.txt)?$/.test(name) && name !== 'workflow-bundle.js',
  );
  for (const name of chunks) rmSync(`dist/${name}`);
  const options = {
    outdir: 'dist',
    bundle: true,
    // Each dynamic import is a file of its own, so that a client loads none of the service.
    splitting: true,
    plugins: [namedExports],
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // Native code, WebAssembly, the pool's own entry file, and Temporal's packages that must be the same copies as its
    // native worker uses.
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
  };
  const entryPoints = { tribunal: 'apps/cli/src/index.ts', parser: 'packages/targets/src/parsing/parser-process.ts' };
  const built = await Promise.all([
    build({ ...options, entryPoints }),
    // Apart, so that it holds only what jobs use, and starts quickly.
    build({ ...options, entryPoints: ['apps/cli/src/service/pool-process.ts'], chunkNames: 'pool-[name]-[hash]' }),
  ]);
  const outputs = built.flatMap(({ metafile }) => Object.entries(metafile.outputs));
  const modules = outputs.map(([file, { inputs }]) => [basename(file), Object.keys(inputs)]);
  // Says which sources stand behind each file that a stack trace names.
  writeFileSync('dist/modules.json', JSON.stringify(Object.fromEntries(modules), null, 1));
  await writeSchemas('dist');
}

async function workflows() {
  const { bundleWorkflowCode, DefaultLogger } = await import('@temporalio/worker');
  const { code } = await bundleWorkflowCode({
    workflowsPath: resolve('packages/workflows/src/index.ts'),
    payloadConverterPath: resolve('packages/workflows/src/payload-converter.ts'),
    logger: new DefaultLogger('WARN'),
  });
  writeFileSync('dist/workflow-bundle.js', code);
}

// "use client" means nothing without server components, and timings only tell of a busy machine.
const harmless = ['MODULE_LEVEL_DIRECTIVE', 'PLUGIN_TIMINGS'];

async function page() {
  const { build } = await import('vite');
  rmSync('dist/web', { recursive: true, force: true });
  await build({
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
}

const parts = { command, workflows, page };
await Promise.all(process.argv.slice(2).map((name) => parts[name]()));
