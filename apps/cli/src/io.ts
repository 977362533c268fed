import type { Readable, Writable } from 'node:stream';
import type { Gate } from '@tribunal/core';

/** Everything that a command takes from its process. */
export interface Io {
  env: NodeJS.ProcessEnv;
  cwd: string;
  /** What `--config` names. It has taken the place of `TRIBUNAL_CONFIG` in `env`. */
  configFlag?: string | undefined;
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  /** Fires on SIGINT or SIGTERM, and on a SIGHUP that nothing takes. */
  interrupted: AbortSignal;
  /** Has SIGHUP call this, and no longer interrupt. */
  onReload?(reload: () => void): void;
}

export const exitCodes = { pass: 0, fail: 1, usage: 2, incomplete: 3, waiting: 4, 'fix-ready': 5 } satisfies Record<
  Gate | 'usage',
  number
>;

/** A command's work, which returns its exit code. Returning nothing means success. */
export type Work = (io: Io) => Promise<number> | Promise<void>;
/** Hands a command's work to `main`, once the arguments have been parsed. */
export type Schedule = (work: Work) => void;

export const usesColor = ({ env, stdout }: Io): boolean =>
  !env.NO_COLOR && (Boolean(stdout.isTTY) || Number(env.FORCE_COLOR) > 0);

export const say = ({ stderr }: Io, line: string): void => void stderr.write(`${line}\n`);
