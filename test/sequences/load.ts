import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../support/files.ts';
import { bundle } from '../support/in-process/build.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const ownEdges = {
  name: 'own-edges',
  setup(bundler) {
    bundler.onLoad({ filter: /agents\/src\/providers\/index\.ts$|searching\/ripgrep\.ts$/ }, ({ path }) => ({
      contents: `export * from ${JSON.stringify(here(`edges/${path.endsWith('ripgrep.ts') ? 'ripgrep' : 'providers'}.ts`))};`,
      resolveDir: '/',
    }));
  },
};

/** What entry.ts exports, bundled with the stand-ins of edges/. It runs outside jest's context, at twice the speed. */
export async function loadEngine() {
  const outfile = join(scratchFolder(), 'engine.mjs');
  await bundle(outfile, new URL('../support/code.ts', import.meta.url), {
    entryPoints: [here('entry.ts')],
    alias: Object.fromEntries(
      ['activity', 'workflow'].map((name) => [`@temporalio/${name}`, here(`edges/${name}.ts`)]),
    ),
    external: ['@temporalio/client'],
    plugins: [ownEdges],
  });
  return globalThis.inProcess.load(outfile);
}
