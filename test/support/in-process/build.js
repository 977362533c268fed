import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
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

/** Bundles the command with ./temporal in place of Temporal's packages, and returns the bundle's path. */
export async function buildProduct(folder) {
  const outfile = join(folder, 'product.mjs');
  symlinkSync(fileURLToPath(new URL('node_modules', checkout)), join(folder, 'node_modules'));
  const replaced = ['activity', 'client', 'worker', 'workflow'];
  await build({
    entryPoints: [here('product.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    alias: Object.fromEntries(replaced.map((name) => [`@temporalio/${name}`, here(`temporal/${name}.ts`)])),
    plugins: [withoutCloudSdks],
    external: ['@vscode/ripgrep', 'libsql', 'pg', 'tinypool'],
    // The command finds the page, the templates and its pool's entry from where it is built.
    define: { 'import.meta.url': JSON.stringify(new URL('dist/tribunal.js', checkout).href) },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
  return outfile;
}
