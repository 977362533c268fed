import { describeIssues, type Encodings, type Search } from '@tribunal/core';
import {
  bufferOf,
  displayPath,
  isBinary,
  modes,
  resolvePath,
  type Shell,
  type Snapshots,
  sourceLines,
  textOf,
} from '@tribunal/targets';
import * as z from 'zod';
import { bounded } from './prompt-size.ts';
import { numberedRows } from './prompts/code.ts';
import type { ToolCall, ToolDefinition } from './providers/provider.ts';
import { portableSchema } from './reply-schema.ts';
import { runInShell } from './run-tool.ts';

/** What a seat read or found with tools in answering one question. Paths are as `fileDigests` takes them. */
export interface Lookups {
  paths: string[];
  searches: Search[];
}

/** One frozen revision. The tools read the store by tree id, so no path can lead anywhere else. */
export interface ReadableRevision {
  snapshots: Snapshots;
  id: string;
  encodings?: Encodings | undefined;
  /** The tools add to it what they read and find. */
  lookups: Lookups;
}

const TreePath = z.string().default('');
const notFound = (kind: string, path: string) => [
  `There is no ${kind} "${path}" in this revision. Paths are relative to its root.`,
];
const mostLines = 2_000;
const mostMatches = 100;

function tool<Input extends { path: string }>(
  description: string,
  input: z.ZodType<Input>,
  run: (revision: ReadableRevision, input: Input) => Promise<string[]>,
) {
  return {
    description,
    parameters: portableSchema(input),
    async run(revision: ReadableRevision, given: unknown): Promise<string[]> {
      const parsed = input.safeParse(given);
      if (!parsed.success) return describeIssues(parsed.error.issues);
      const path = await resolvePath(parsed.data.path, { snapshots: revision.snapshots, revision: revision.id });
      // What was looked for and not found is recorded too, as a path in the tree.
      return run(revision, { ...parsed.data, path: path.replace(/^\//, '') });
    },
  };
}

const read = tool(
  'Read a file of the revision, from startLine on.',
  z.object({ path: TreePath, startLine: z.int().min(1).catch(1) }),
  async ({ snapshots, id, encodings, lookups }, { path, startLine }) => {
    if (path !== '') lookups.paths.push(path);
    const body = await snapshots.read(id, path);
    if (!body) return notFound('file', path);
    if (isBinary(path, body)) return ['This is a binary file.'];
    const [lines, last] = [sourceLines(path, body, encodings), startLine + mostLines - 1];
    const rows = numberedRows(lines, startLine, last);
    return last < lines.length ? [...rows, `[The file goes on to line ${lines.length}.]`] : rows;
  },
);

const search = tool(
  'Find literal text, in any case, below a path ("" is the root).',
  z.object({ query: z.string().min(1), path: TreePath }),
  async ({ snapshots, id, encodings, lookups }, { query, path }) => {
    lookups.searches.push({ query, path });
    const entry = await snapshots.entry(id, path);
    if (!entry || entry.mode === modes.submodule) return notFound('file or folder', path);
    const wanted = query.toLowerCase();
    const matches: string[] = [];
    const files =
      entry.mode === modes.tree ? snapshots.contents(entry.id) : [{ path: '', body: await snapshots.body(entry.id) }];
    for await (const file of files) {
      const [name, body] = [[path, file.path].filter(Boolean).join('/'), bufferOf(file.body)];
      if (isBinary(name, body) || !textOf(name, body, encodings).toLowerCase().includes(wanted)) continue;
      lookups.paths.push(name);
      for (const [index, line] of sourceLines(name, body, encodings).entries()) {
        const at = line.toLowerCase().indexOf(wanted);
        if (at < 0) continue;
        matches.push(`${displayPath(name)}:${index + 1}|${line.slice(Math.max(0, at - 150), at + 250)}`);
        if (matches.length >= mostMatches) return [...matches, '[There may be more. Narrow the search.]'];
      }
    }
    return matches.length > 0 ? matches : ['No match.'];
  },
);

const list = tool(
  'List a folder ("" is the root).',
  z.object({ path: TreePath }),
  async ({ snapshots, id, lookups }, { path }) => {
    lookups.paths.push(`${path}/`);
    const entry = await snapshots.entry(id, path);
    if (entry?.mode !== modes.tree) return notFound('folder', path);
    const children = await snapshots.children(entry.id);
    return children.map((child) => displayPath(child.path) + (child.mode === modes.tree ? '/' : ''));
  },
);

const tools = new Map(Object.entries({ read, search, list }));

export const toolDefinitions: ToolDefinition[] = [...tools].map(([name, { description, parameters }]) => ({
  name,
  description,
  parameters,
}));

function inputOf({ input }: ToolCall): unknown {
  try {
    return JSON.parse(input || '{}');
  } catch {
    return undefined;
  }
}

/** Answers in at most `bytes`, and says so when it has left something out. */
export async function runTool(
  revision: ReadableRevision,
  shell: Shell | null,
  call: ToolCall,
  bytes: number,
): Promise<string> {
  if (bytes <= 0) return '[Your allowance for tools is used up.]';
  if (shell && call.name === 'run') return bounded(await runInShell(shell, inputOf(call)), bytes);
  const rows = (await tools.get(call.name)?.run(revision, inputOf(call))) ?? [`There is no tool "${call.name}".`];
  return bounded(rows, bytes) || '(empty)';
}
