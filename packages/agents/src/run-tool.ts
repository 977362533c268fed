import type { Shell } from '@tribunal/targets';
import * as z from 'zod';
import type { ToolDefinition } from './providers/provider.ts';
import { portableSchema } from './reply-schema.ts';

const Input = z.object({ command: z.string().min(1) });

export const runToolDefinition = ({ limits }: Shell): ToolDefinition => ({
  name: 'run',
  description:
    'Run a POSIX sh command line in the root of your own throwaway copy of the revision, which has no .git and no ' +
    `network. Files that you write there stay for your next command. You have ${limits.runs} runs of up to ` +
    `${limits.runTimeout} each.`,
  parameters: portableSchema(Input),
});

const endings = { passed: '[It succeeded.]', failed: '[It failed.]', unavailable: '[It could not run.]' };

/** The lines that answer one call. */
export async function runInShell(shell: Shell, given: unknown): Promise<string[]> {
  const input = Input.safeParse(given);
  if (!input.success || input.data.command.includes('\0')) return ['Give the command as one string.'];
  const known = shell.setupFailure;
  const { status, output } = await shell.run(input.data.command);
  const warning = shell.setupFailure && !known ? [`[The project's ${shell.setupFailure.slice(0, 1_000)}]`] : [];
  return [...warning, endings[status], ...output.trimEnd().split('\n')];
}
