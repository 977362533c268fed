import * as z from 'zod';
import { Config } from './config.ts';
import { defaultPolicy, RepositorySettings } from './policy.ts';

/** Draft 7 is the newest that every editor reads. */
const asWritten = (schema: z.ZodType) => z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });

function configSchema() {
  const schema = asWritten(Config);
  const sandbox = schema.properties?.sandbox as z.core.JSONSchema.ObjectSchema;
  // The policy's defaults are applied after parsing, so that a project's keys can be laid over the service's.
  const policy = schema.properties?.policy as z.core.JSONSchema.ObjectSchema;
  for (const [key, value] of Object.entries(defaultPolicy)) {
    Object.assign(policy.properties?.[key] ?? {}, { default: value });
  }
  // `sandbox: none` is short for `sandbox: { kind: none }`, in a step that zod cannot describe.
  const properties = { ...schema.properties, sandbox: { anyOf: [sandbox, sandbox.properties?.kind] } };
  // A file that holds only comments is null.
  return { ...schema, title: "Tribunal's config", type: ['object', 'null'], properties };
}

/** For editors, by file name. The build writes them into dist/, and the API serves them. */
export const jsonSchemas = {
  'config.schema.json': configSchema,
  'repository.schema.json': () => ({ ...asWritten(RepositorySettings), title: '.tribunal.yml' }),
};
