import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { ModelOf } from '@tribunal/core';
import { inScratchFolder, killGroup } from '@tribunal/targets';
import { execa } from 'execa';
import which from 'which';
import { type Conversation, estimatedUsage, ModelFailure, type Opening, schemaInWords } from './provider.ts';

const longestReply = 20 * 1024 * 1024;

/** PATH, and otherwise only what the operator names. */
function environmentOf({ env, passEnv, apiKeyEnv, baseUrl }: ModelOf<'command'>): Record<string, string | undefined> {
  const passed = ['PATH', ...passEnv, ...(apiKeyEnv ? [apiKeyEnv] : [])];
  return { ...Object.fromEntries(passed.map((name) => [name, process.env[name]])), TRIBUNAL_BASE_URL: baseUrl, ...env };
}

export function command(
  model: ModelOf<'command'>,
  { prompt, schema, signal, paid, writeRevision }: Opening,
): Conversation {
  const [name = '', ...args] = model.command;
  const workspace =
    model.workspace === 'snapshot' ? 'Your working folder holds a disposable copy of the revision.' : '';
  const transcript = [prompt.instructions, workspace, schemaInWords(schema), prompt.context, prompt.task].filter(
    Boolean,
  );

  return async ({ message }) => {
    if (message) transcript.push(message);
    const program = await which(name, { nothrow: true });
    if (!program) throw new ModelFailure('permanent', `the program "${name}" was not found`);

    const result = await inScratchFolder(async (cwd) => {
      if (workspace) await writeRevision(cwd);
      const running = execa(resolve(program), args, {
        cwd,
        env: environmentOf(model),
        extendEnv: false,
        input: transcript.join('\n\n'),
        maxBuffer: longestReply,
        reject: false,
        // In a group of its own, so that whatever it starts ends with it.
        detached: true,
      });
      const end = () => killGroup(running.pid);
      running.once('exit', end);
      signal.addEventListener('abort', end);
      if (signal.aborted) end();
      return running.finally(() => signal.removeEventListener('abort', end));
    });
    if (result.isMaxBuffer) throw new ModelFailure('permanent', `the program printed more than ${longestReply} bytes`);
    if (result.failed) {
      const ending = result.signal ?? `code ${result.exitCode ?? result.code}`;
      throw new ModelFailure('transient', `the program ended with ${ending}: ${result.stderr.trim().slice(-300)}`);
    }
    await paid(estimatedUsage(transcript.join(''), result.stdout));
    return { text: result.stdout, toolCalls: [], execution: randomUUID() };
  };
}
