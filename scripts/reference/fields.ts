// Turns a JSON Schema into a table with a row for each field.
import { code, sentence, table } from './markdown.ts';

export interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  pattern?: string;
  format?: string;
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

type Row = [name: string, value: string, fallback: string, meaning: string];

const number = (value: number) => value.toLocaleString('en-US');
const choicesOf = (schema: Schema) => (schema.const ? [schema.const] : schema.enum);
const alternativesOf = ({ anyOf, oneOf }: Schema) => (anyOf ?? oneOf)?.filter(({ type }) => type !== 'null');

function kindOf(schema: Schema): string {
  const { type, minimum, maximum = Number.MAX_SAFE_INTEGER, pattern, format, items } = schema;
  const named =
    choicesOf(schema)?.map(code).join(', ') ?? [...new Set(alternativesOf(schema)?.map(kindOf))].join(' or ');
  if (named) return named;
  if (type === 'array') return items?.enum ? `list of ${kindOf(items)}` : 'list';
  if (type === 'integer' || type === 'number') {
    const bounded = minimum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
    return bounded ? `${number(minimum)} to ${number(maximum)}` : 'number';
  }
  if (type === 'string') return format === 'uri' ? 'URL' : pattern?.includes('ms|s|m|h|d') ? 'duration' : 'text';
  return type === 'object' ? 'map' : (type ?? '');
}

function defaultOf(value: unknown): string {
  if (typeof value === 'number')
    return value > 0 && value % 2 ** 20 === 0 ? `${number(value / 2 ** 20)} MiB` : number(value);
  if (Array.isArray(value)) return value.map(code).join(', ');
  return value === undefined || value === '' || typeof value === 'object' ? '' : code(String(value));
}

/** A row that all the variants of a union share stands once. Any other names the variants that have it. */
function variantRows(variants: Schema[], prefix: string, closed: readonly string[]): Row[] {
  const merged = new Map<string, { row: Row; tags: string[] }>();
  for (const variant of variants) {
    const [tag = ''] = Object.values(variant.properties ?? {}).flatMap((field) => choicesOf(field) ?? []);
    for (const row of rowsOf(variant, prefix, closed)) {
      const tags = merged.get(row.join())?.tags ?? [];
      merged.set(row.join(), { row, tags: [...tags, code(tag)] });
    }
  }
  const entries = [...merged.values()];
  const names = entries.map(({ row }) => row[0]);
  return entries
    .sort((a, b) => names.indexOf(a.row[0]) - names.indexOf(b.row[0]))
    .map(({ row: [name, value, fallback, meaning], tags }) => {
      const only = tags.length === variants.length || value === tags[0] ? '' : `(${tags.join(', ')}) `;
      return [name, value, fallback, only + meaning];
    });
}

function rowsOf(schema: Schema, prefix: string, closed: readonly string[]): Row[] {
  const alternatives = alternativesOf(schema);
  if (alternatives) return alternatives.every((one) => one.properties) ? variantRows(alternatives, prefix, closed) : [];
  if (schema.items) return rowsOf(schema.items, prefix.replace(/\.$/, '[].'), closed);
  if (!schema.properties && typeof schema.additionalProperties === 'object') {
    return rowsOf(schema.additionalProperties, `${prefix}NAME.`, closed);
  }
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
    const name = prefix + key;
    const fallback =
      field.default === undefined && schema.required?.includes(key) ? 'required' : defaultOf(field.default);
    const row: Row = [code(name), kindOf(field), fallback, sentence(field.description, name)];
    return [row, ...(closed.includes(name) ? [] : rowsOf(field, `${name}.`, closed))];
  });
}

/** Throws if a field has no description. `closed` names the fields whose own fields are listed elsewhere. */
export const fieldTable = (schema: Schema, prefix = '', closed: readonly string[] = []): string =>
  table(['Name', 'Value', 'Default', 'Meaning'], rowsOf(schema, prefix, closed));
