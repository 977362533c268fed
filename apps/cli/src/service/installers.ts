import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@tribunal/core';
import { execa } from 'execa';
import which from 'which';
import { cacheFolder } from '../installation.ts';

export interface Installer {
  from: string;
  /** Installs into an empty folder, and returns the file or folder to keep. */
  install(folder: string): Promise<string>;
}

export const installTimeoutMs = 10 * 60_000;

/** Installs a package of conda-forge, if the machine has a client for it. `keep` gets the environment's folder. */
export async function condaInstallers(
  env: NodeJS.ProcessEnv,
  spec: string,
  keep: (prefix: string) => string | Promise<string>,
): Promise<Installer[]> {
  const managers = await Promise.all(
    ['micromamba', 'mamba', 'conda'].map((name) => which(name, { nothrow: true, path: env.PATH })),
  );
  const manager = managers.find((path) => path !== null);
  if (!manager) return [];
  const install = async (folder: string) => {
    const prefix = join(folder, 'env');
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await execa(manager, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, spec], {
      timeout: installTimeoutMs,
    });
    return keep(prefix);
  };
  return [{ from: 'conda-forge', install }];
}

/** Tries each installer until one has put `name` at `destination`. Returns null then, or else why each failed. */
export async function installOnce(
  name: string,
  destination: string,
  installers: readonly Installer[],
  tell: (line: string) => void,
): Promise<string[] | null> {
  const failures: string[] = [];
  for (const { from, install } of installers) {
    tell(`Installing ${name} from ${from}, once.`);
    await mkdir(cacheFolder, { recursive: true });
    const folder = await mkdtemp(join(cacheFolder, 'install-'));
    try {
      // Renamed into place, so that an interrupted install leaves no half of a program.
      await rename(await install(folder), destination);
      return null;
    } catch (error) {
      // Another process has installed it meanwhile.
      if (existsSync(destination)) return null;
      failures.push(`${from}: ${messageOf(error).slice(-300)}`);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
  return failures;
}
