import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

/** Generates the JSON Schemas from the zod ones. Node 20 cannot import TypeScript, so they are bundled first. */
export async function writeSchemas(folder) {
  const { outputFiles } = await build({
    entryPoints: ['packages/core/src/config/json-schemas.ts'],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const { jsonSchemas } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  for (const [name, generate] of Object.entries(jsonSchemas)) {
    writeFileSync(`${folder}/${name}`, `${JSON.stringify(generate(), null, 2)}\n`);
  }
}
