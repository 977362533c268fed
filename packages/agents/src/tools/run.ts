import type { Shell } from '@tribunal/targets';
import * as z from 'zod';
import type { ToolDefinition } from '../providers/provider.ts';
import { portableSchema } from '../reply-schema.ts';
import { Revision, type Revisions } from './tool.ts';

const Input = z.object({ command: z.string().min(1), revision: Revision.nullable() });

export const runToolDefinition = ({ limits }: Shell): ToolDefinition => ({
  name: 'run',
  description:
    'Run a POSIX sh command line in the root of your own throwaway copy of a revision, which has no .git and no ' +
    'network. Files that you write in that copy, but not in /tmp, stay for your next command on it. Long output ' +
    `loses its middle. You have ${limits.runs} runs of up to ${limits.runTimeout} each.`,
  parameters: portableSchema(Input),
});

const endings = { passed: '[It succeeded.]', failed: '[It failed.]', unavailable: '[It could not run.]' };

/** The lines that answer one call. */
export async function runInShell(shell: Shell, { head, base }: Revisions, given: unknown): Promise<string[]> {
  const { data: input } = Input.safeParse(given);
  if (!input || input.command.includes('\0'))
    return ['Give the command as one string, and the revision as head or base.'];
  const revision = input.revision === 'base' ? base : head;
  if (!revision) return ['There is no base revision here.'];
  const { status, output, setupFailure } = await shell.run(input.command, revision);
  const warning = setupFailure ? [`[The project's ${setupFailure.slice(0, 1_000)}]`] : [];
  return [...warning, endings[status], ...output.trimEnd().split('\n')];
}
