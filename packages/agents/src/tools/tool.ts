import { cut, describeIssues, type Encodings, type Search } from '@tribunal/core';
import { resolvePath, type Searcher, type ShownPassage, type Snapshots } from '@tribunal/targets';
import * as z from 'zod';
import type { JsonSchema } from '../providers/provider.ts';
import { choice, portableSchema } from '../reply-schema.ts';

/** What a seat saw of the revision in answering one question. Paths are as `fileDigests` takes them. */
export interface Lookups {
  paths: string[];
  searches: Search[];
  /** The context that its prompt held. */
  passages?: ShownPassage[];
}

/** The frozen revisions that a seat may look into. Tools read the store by tree id, so no path leads anywhere else. */
export interface Revisions {
  snapshots: Snapshots;
  searcher: Searcher;
  encodings: Encodings | undefined;
  head: string;
  base: string;
  /** Does what `showRows` does, wherever it sees fit. Without it, that is done here. */
  show?: ((request: ShowRequest) => Promise<Shown>) | undefined;
}

/** What one call works with. */
export interface ToolContext extends Omit<Revisions, 'head' | 'base'> {
  /** The one that the call names. */
  revision: string;
  /**
   * The tool adds what it reads and finds. A look at the base is recorded as one at the head: what a later base changes
   * reaches the head too.
   */
  lookups: Lookups;
  /** The most that its answer may take. */
  bytes: number;
  signal: AbortSignal;
}

/** The part of a call that turns whole files into rows. */
export type Showing<Input> = (
  context: Pick<ToolContext, 'snapshots' | 'encodings' | 'revision' | 'lookups' | 'bytes'>,
  input: Input,
) => Promise<string[]>;

/** A `Showing` by its name, as plain data. */
export interface ShowRequest extends Pick<ToolContext, 'encodings' | 'revision' | 'bytes'> {
  name: 'lines' | 'matches';
  input: unknown;
}

export interface Shown {
  rows: string[];
  paths: string[];
}

export const shownBy =
  <Input>(name: ShowRequest['name'], showing: Showing<Input>) =>
  async (context: ToolContext, input: Input): Promise<string[]> => {
    const { show, encodings, revision, bytes, lookups } = context;
    if (!show) return showing(context, input);
    const { rows, paths } = await show({ name, encodings, revision, bytes, input });
    lookups.paths.push(...paths);
    return rows;
  };

export interface Tool {
  description: string;
  parameters: JsonSchema;
  run(revisions: Revisions, given: unknown, call: Pick<ToolContext, 'lookups' | 'bytes' | 'signal'>): Promise<string[]>;
}

/** Models write a number as a string now and then. */
export const Count = z.preprocess((given) => (typeof given === 'string' ? Number(given) : given), z.int());
export const Revision = choice(['head', 'base']).optional().describe('base is the code before the change');

export const notFound = (kind: string, path: string): string[] => [
  `There is no ${kind} "${cut(path, 200)}" in this revision. Paths are relative to its root.`,
];

/** Under a strict schema, a model gives null for what it leaves out. */
const withoutNulls = (given: unknown) =>
  given && typeof given === 'object'
    ? Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null))
    : given;

export function tool<Input extends { path?: string | undefined; revision?: 'head' | 'base' | undefined }>(
  description: string,
  input: z.ZodType<Input>,
  run: (context: ToolContext, input: Input & { path: string }) => Promise<string[]>,
): Tool {
  return {
    description,
    parameters: portableSchema(input),
    async run({ snapshots, searcher, encodings, show, ...revisions }, given, call) {
      const parsed = input.safeParse(withoutNulls(given));
      if (!parsed.success) return describeIssues(parsed.error.issues);
      const revision = revisions[parsed.data.revision ?? 'head'];
      const path = await resolvePath(parsed.data.path ?? '', { snapshots, revision });
      // What was looked for and not found is recorded too, as a path in the tree.
      return run(
        { ...call, snapshots, searcher, encodings, show, revision },
        { ...parsed.data, path: path.replace(/^\//, '') },
      );
    },
  };
}
