import { Command, Duration, type Lines, nameSome, Refusal, Severity } from '@tribunal/core';
import * as z from 'zod';

const Words = z.string().trim().min(1);

/** As people write a path on any system. */
const Path = Words.transform((path) => path.replaceAll('\\', '/').replace(/^\.\//, ''));

/** Treats a key with no value as absent. */
const orElse = <Schema extends z.ZodType>(schema: Schema, fallback: z.output<Schema>) =>
  schema.nullish().transform((value) => value ?? fallback);

export const AnySeverity = z.string().trim().toUpperCase().pipe(Severity);

const Defect = z.strictObject({
  id: z.union([Words, z.number().transform(String)]),
  severity: AnySeverity,
  summary: Words,
  where: z.array(z.strictObject({ path: Path, quote: Words })).min(1),
});

/** `case.yml`. Reviewers are shown the title and the description, and nothing else of it. */
export const CaseManifest = z.strictObject({
  title: Words.max(1_000),
  description: orElse(z.string().trim().max(16_000), ''),
  labels: orElse(Words.max(100), 'unstated').describe('Who or what wrote the defects down'),
  removed: orElse(z.array(Path), []).describe('Files of before/ that the change deletes'),
  // Required, so that a file which was cut short is never taken for a clean change.
  defects: z
    .array(Defect, 'expected a list; for a clean change, write defects: []')
    .refine((defects) => new Set(defects.map(({ id }) => id)).size === defects.length, 'two defects share an id'),
  test: z.strictObject({ command: Command, timeout: Duration.default('2m') }).nullish(),
});
export type CaseManifest = z.infer<typeof CaseManifest>;

export type Place = Lines & { side: 'new' | 'old' };

export interface KnownDefect {
  id: string;
  severity: Severity;
  summary: string;
  places: Place[];
}

/** A changed file's text on each side of the change that has it. */
export type Sides = Partial<Record<Place['side'], string>>;

const squeezedLines = (text: string) => text.split('\n').map((line) => line.replace(/\s+/g, ''));

function linesWhere(quote: readonly string[], text: string): number[] {
  const lines = squeezedLines(text);
  return lines.flatMap((_, start) => (quote.every((part, at) => lines[start + at]?.includes(part)) ? start + 1 : []));
}

/** Finds a quote in a file as the change leaves it, or else among what it removed. Returns why it cannot, as text. */
function placeOf(path: string, quote: string, sides: Sides | undefined): Place | string {
  if (!sides) return `the change does not touch ${path}`;
  const wanted = squeezedLines(quote);
  for (const side of ['new', 'old'] as const) {
    const [startLine, ...more] = linesWhere(wanted, sides[side] ?? '');
    if (startLine === undefined) continue;
    if (more.length > 0) {
      return `the quote is on lines ${nameSome([startLine, ...more].map(String))} of ${path}; quote more, so that it fits one`;
    }
    return { path, side, startLine, endLine: startLine + wanted.length - 1 };
  }
  return `the quote is not in ${path}; copy it from the file`;
}

export function locateDefects(
  { defects }: CaseManifest,
  changed: ReadonlyMap<string, Sides>,
  source: string,
): KnownDefect[] {
  return defects.map(({ where, ...defect }, index) => ({
    ...defect,
    places: where.map(({ path, quote }, at) => {
      const place = placeOf(path, quote, changed.get(path));
      if (typeof place === 'string') throw new Refusal('invalid', `${source}: defects.${index}.where.${at}: ${place}.`);
      return place;
    }),
  }));
}
