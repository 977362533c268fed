// The service that holds the data folder, as another command of the same user finds it.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { acceptsToken, type Endpoint } from '@tribunal/client';
import { Refusal } from '@tribunal/core';
import { dataFolder, endpointFile } from './installation.ts';
import type { Io } from './io.ts';
import { readText } from './user-files.ts';

export interface LocalService extends Endpoint {
  /** Null if it runs with none. */
  configFile: string | null;
}

/** Null unless one lives and answers. */
export async function findLocalService(io: Io): Promise<LocalService | null> {
  try {
    const { url, token, pid, configFile = null } = JSON.parse(await readFile(endpointFile(dataFolder(io)), 'utf8'));
    process.kill(pid, 0);
    return (await acceptsToken({ url, token }, io)) ? { url, token, configFile } : null;
  } catch {
    return null;
  }
}

/** A service reviews by its own config. So a command that names another must not join it, and seem to have used that. */
export async function requireNamedConfig(io: Io, { configFile }: LocalService): Promise<void> {
  const named = io.env.TRIBUNAL_CONFIG && resolve(io.cwd, io.env.TRIBUNAL_CONFIG);
  if (!named || named === configFile) return;
  const text = await readText(io, named);
  if (configFile && text === (await readText(io, configFile).catch(() => null))) return;
  throw new Refusal(
    'conflict',
    `The service on ${dataFolder(io)} runs with ${configFile ?? 'no config file'}, and would not use ${named}. ` +
      'Stop it, name no config, or set TRIBUNAL_DATA to another folder.',
  );
}
