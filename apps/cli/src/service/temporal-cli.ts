import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, Refusal } from '@tribunal/core';
import { execa } from 'execa';
import { fetch } from 'undici';
import which from 'which';
import { cacheFolder } from '../installation.ts';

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

async function throughConda(manager: string, folder: string): Promise<string> {
  const prefix = join(folder, 'env');
  await execa(manager, [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '--channel',
    'conda-forge',
    'temporalio-cli',
  ]);
  return join(prefix, 'bin', 'temporal');
}

async function throughDownload(url: string, folder: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(10 * 60_000) });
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

  const managers = await Promise.all(
    ['micromamba', 'mamba', 'conda'].map((name) => which(name, { nothrow: true, path: env.PATH })),
  );
  const manager = managers.find((path) => path !== null);
  const url = env.TRIBUNAL_TEMPORAL_DOWNLOAD || officialDownload;
  const ways = [
    ...(manager ? [{ from: 'conda-forge', install: (folder: string) => throughConda(manager, folder) }] : []),
    { from: new URL(url).host, install: (folder: string) => throughDownload(url, folder) },
  ];
  const failures: string[] = [];
  await mkdir(cacheFolder, { recursive: true });
  for (const { from, install } of ways) {
    tell(`Installing the Temporal CLI from ${from}, once.`);
    const folder = await mkdtemp(join(cacheFolder, 'install-'));
    try {
      // Renamed into place, so that an interrupted install leaves no half of a program.
      await rename(await install(folder), cached);
      return cached;
    } catch (error) {
      failures.push(`${from}: ${messageOf(error).slice(-300)}`);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
  const remedy =
    'Install it (https://docs.temporal.io/cli) and put it on the PATH, or set TRIBUNAL_TEMPORAL_BIN or TEMPORAL_ADDRESS.';
  throw new Refusal('invalid', `The Temporal CLI could not be installed (${failures.join('; ')}). ${remedy}`);
}
