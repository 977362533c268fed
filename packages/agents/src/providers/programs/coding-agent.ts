import type { ModelOf, TokenCounts } from '@tribunal/core';
import type { JsonSchema } from '../provider.ts';

export type Program = ModelOf<'command'>;

/** What a program printed, once it has been read. It has a `text` only for a normal, complete reply. */
export interface Printed {
  text?: string | undefined;
  /** The program's own words for why it has none. */
  reason?: string | undefined;
  usage?: TokenCounts | undefined;
}

/** All that differs between the coding agents that have a ready-made seat. */
export interface CodingAgent {
  /** The name of its program. */
  program: string;
  /** Where it looks for a key. */
  keyVariable: string;
  /** Where else it looks for credentials, or for the server that they are meant for. */
  signInVariables: string[];
  /** Names the folder of its saved login, in place of the home. */
  folderVariable: string;
  /** What to tell an operator whose seat was refused. */
  signInAdvice: string;
  /** What makes it answer once, with no tool that runs code. `files` are written to its working folder. */
  invocation(
    model: Program,
    schema: JsonSchema,
  ): { args: string[]; env: Record<string, string>; files?: Record<string, string> };
  read(stdout: string): Printed;
}

/** The lines of a program's output that are JSON. */
export const jsonLines = (stdout: string): unknown[] =>
  stdout.split('\n').flatMap((line) => {
    try {
      return JSON.parse(line);
    } catch {
      return [];
    }
  });
