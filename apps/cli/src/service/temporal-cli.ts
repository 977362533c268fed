import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '@tribunal/core';
import { execa } from 'execa';
import { fetch } from 'undici';
import which from 'which';
import { cacheFolder } from '../installation.ts';
import { condaInstallers, installOnce, installTimeoutMs } from './installers.ts';

type Env = NodeJS.ProcessEnv;

const cached = join(cacheFolder, 'temporal');
const officialDownload = `https://temporal.download/cli/archive/latest?platform=${process.platform}&arch=${process.arch === 'x64' ? 'amd64' : process.arch}`;

export async function findTemporalCli(env: Env): Promise<string | null> {
  const named = env.TRIBUNAL_TEMPORAL_BIN;
  const found = await which(named || 'temporal', { nothrow: true, path: env.PATH });
  if (named && !found)
    throw new Refusal('invalid', `TRIBUNAL_TEMPORAL_BIN names ${named}, which is not a program. Correct or unset it.`);
  return found ?? (existsSync(cached) ? cached : null);
}

async function throughDownload(url: string, folder: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(installTimeoutMs) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  await execa('tar', ['-xzf', '-', '-C', folder, 'temporal'], {
    input: await response.arrayBuffer().then(Buffer.from),
  });
  return join(folder, 'temporal');
}

/** Finds Temporal's own command, or installs it into the cache. */
export async function ensureTemporalCli(env: Env, tell: (line: string) => void): Promise<string> {
  const found = await findTemporalCli(env);
  if (found) return found;

  const url = env.TRIBUNAL_TEMPORAL_DOWNLOAD || officialDownload;
  const installers = [
    ...(await condaInstallers(env, 'temporalio-cli', (prefix) => join(prefix, 'bin', 'temporal'))),
    { from: new URL(url).host, install: (folder: string) => throughDownload(url, folder) },
  ];
  const failures = await installOnce('the Temporal CLI', cached, installers, tell);
  if (!failures) return cached;
  const remedy =
    'Install it (https://docs.temporal.io/cli) and put it on the PATH, or set TRIBUNAL_TEMPORAL_BIN or TEMPORAL_ADDRESS.';
  throw new Refusal('invalid', `The Temporal CLI could not be installed (${failures.join('; ')}). ${remedy}`);
}
