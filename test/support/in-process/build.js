import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const checkout = new URL('../../../', import.meta.url);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** They would double what every test file has to parse, so they are loaded from where they are installed. */
const withoutCloudSdks = {
  name: 'without-cloud-sdks',
  setup(bundler) {
    const filter = /^(@anthropic-ai\/\w+-sdk|@azure\/identity|google-auth-library)$/;
    bundler.onResolve({ filter }, async ({ path, kind, resolveDir, pluginData: isOwnCall }) => {
      if (isOwnCall) return undefined;
      const found = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      return { path: found.path, external: true };
    });
  },
};

/** Bundles code for a test to load from a folder of its own. Its `import.meta.url` is `url`. */
export async function bundle(outfile, url, { external = [], ...options }) {
  symlinkSync(fileURLToPath(new URL('node_modules', checkout)), join(dirname(outfile), 'node_modules'));
  await build({
    ...options,
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['@vscode/ripgrep', 'libsql', 'pg', 'tinypool', ...external],
    define: { 'import.meta.url': JSON.stringify(url.href), __dirname: JSON.stringify(dirname(outfile)) },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
}

/** Bundles the command with ./temporal in place of Temporal's packages, and returns the bundle's path. */
export async function buildProduct(folder) {
  const outfile = join(folder, 'product.mjs');
  const replaced = ['activity', 'client', 'worker', 'workflow'];
  // The command finds the page, the templates and its pool's entry from where it is built.
  await bundle(outfile, new URL('dist/tribunal.js', checkout), {
    entryPoints: [here('product.ts')],
    alias: Object.fromEntries(replaced.map((name) => [`@temporalio/${name}`, here(`temporal/${name}.ts`)])),
    plugins: [withoutCloudSdks],
  });
  return outfile;
}
