import { Confidence, describeIssues, EvidenceClass, Severity } from '@tribunal/core';
import * as z from 'zod';
import type { JsonSchema } from './providers/provider.ts';

/** Providers let the case of an enum drift, and models swap hyphens for underscores. */
export function choice<const Options extends readonly string[]>(options: Options) {
  const plain = (word: string) => word.trim().toLowerCase().replace(/[_ ]/g, '-');
  return z.preprocess(
    (given) =>
      typeof given === 'string' ? (options.find((option) => plain(option) === plain(given)) ?? given) : given,
    z.enum(options),
  );
}

export const Sentence = z.string().trim().min(1);
export const Evidence = z
  .preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(z.string()))
  .default([]);

/** The quote fixes a finding's lines, so a missing or odd number is no reason to refuse a reply. */
export const LineNumber = z.int().catch(0);

export const QuotedPlace = z.object({
  path: z.string(),
  startLine: LineNumber,
  endLine: LineNumber,
  quote: z.string().default(''),
});
export type QuotedPlace = z.infer<typeof QuotedPlace>;

/** Text that may be absent. */
export const Remark = z.string().trim().nullable().catch(null);

/** What a finding has in every protocol. */
export const Statement = QuotedPlace.extend({ claim: Sentence, evidence: Evidence });

/** A reproduction that is malformed is left out, since the finding stands without it. */
export const WrittenScript = z
  .object({
    files: z.array(z.object({ path: z.string(), content: z.string() })).default([]),
    command: z.string().trim().min(1),
    expect: z.string().trim().min(1),
  })
  .nullable()
  .catch(null);
export type WrittenScript = z.infer<typeof WrittenScript>;

export const ReportedFinding = QuotedPlace.extend({
  severity: choice(Severity.options),
  category: z.string().catch('other'),
  claim: Sentence,
  evidenceClass: choice(EvidenceClass.options).catch('probabilistic'),
  evidence: Evidence,
  confidence: choice(Confidence.options).catch('medium'),
  settledRef: z.string().nullable().catch(null),
  remedy: Remark,
  reproduction: WrittenScript,
});
export type ReportedFinding = z.infer<typeof ReportedFinding>;

/** Some provider refuses each of these keywords. The bounds are checked here instead. */
const unportable = ['default', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];

/** `without` names a property that seats are not to be asked for, wherever it occurs. */
export function portableSchema(schema: z.ZodType, without = ''): JsonSchema {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => {
      for (const keyword of unportable) delete jsonSchema[keyword];
      delete jsonSchema.properties?.[without];
      jsonSchema.required &&= jsonSchema.required.filter((name) => name !== without);
    },
  });
  return json;
}

/** The content of a text's code fence, if it has exactly one. */
function fencedIn(text: string): string | undefined {
  const fences = [...text.matchAll(/^[ \t]*```(?:json)?[ \t]*\r?\n?([\s\S]*?)```[ \t]*\r?$/gim)];
  return fences.length === 1 ? fences[0]?.[1] : undefined;
}

/** Removes a think block and a code fence from around the JSON. Broken JSON is never repaired. */
function unwrapped(text: string): string {
  const whole = text.trim();
  if (whole.startsWith('{')) return whole;
  // Some servers leave out the opening tag. But a closing tag inside a fence is only code that the reply quotes.
  const thinks = /^<think/.test(whole) || /<\/think/.test(whole.replace(fencedIn(whole) ?? '', ''));
  const answer = thinks ? (/<\/think(?:ing)?>([\s\S]*)/.exec(whole)?.[1] ?? '').trim() : whole;
  if (answer.startsWith('<think')) return '';
  return answer.startsWith('{') ? answer : (fencedIn(answer) ?? answer);
}

/** The problems that it returns never quote the reply, which may hold a model's reasoning. */
export function readReply<Reply>(schema: z.ZodType<Reply>, text: string): { reply: Reply } | { problems: string[] } {
  let json: unknown;
  try {
    json = JSON.parse(unwrapped(text));
  } catch {
    return { problems: ['it is not one JSON object'] };
  }
  const parsed = schema.safeParse(json);
  return parsed.success ? { reply: parsed.data } : { problems: describeIssues(parsed.error.issues) };
}

/** For steps that must answer each of some ids exactly once. */
export function answeredOnce(wanted: readonly string[], results: readonly { id: string }[]): string[] {
  return wanted.flatMap((id) => {
    const count = results.filter((result) => result.id === id).length;
    return count === 1 ? [] : `${id} needs exactly one result, and has ${count}`;
  });
}
