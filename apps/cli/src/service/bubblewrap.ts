import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import which from 'which';
import { cacheFolder } from '../installation.ts';
import { condaInstallers, type Installer, installOnce, installTimeoutMs } from './installers.ts';

/** A whole prefix, since conda's build finds its libraries in the `lib` beside its `bin`. */
const cached = join(cacheFolder, 'bubblewrap');
const programIn = (prefix: string) => join(prefix, 'bin', 'bwrap');

/** Whether it starts, and is new enough to bound a folder in memory. */
async function isUsable(program: string): Promise<boolean> {
  const { stdout = '' } = await execa(program, ['--help'], { reject: false });
  return stdout.includes('--size');
}

async function checked(prefix: string): Promise<string> {
  if (await isUsable(programIn(prefix))) return prefix;
  throw new Error('its bubblewrap is too old, or does not start here');
}

/** Unpacks the system's own package, which apt checks against its signed index. It needs no root, and installs nothing. */
async function throughApt(aptGet: string, folder: string): Promise<string> {
  const lists = join(folder, 'lists');
  await mkdir(join(lists, 'partial'), { recursive: true });
  const run = execa({ cwd: folder, timeout: installTimeoutMs });
  const ownState = ['-qq', '-o', `Dir::State::Lists=${lists}`, '-o', `Dir::Cache=${folder}`];
  // A source that fails may not be the one that has it.
  await run(aptGet, [...ownState, 'update'], { reject: false });
  await run(aptGet, [...ownState, 'download', 'bubblewrap']);
  const archive = (await readdir(folder)).find((name) => name.endsWith('.deb')) ?? '';
  await run('dpkg-deb', ['--extract', archive, 'root']);
  return checked(join(folder, 'root', 'usr'));
}

/** Finds bubblewrap, or installs it into the cache. Rejects with what to do. */
export async function ensureBubblewrap(env: NodeJS.ProcessEnv, tell: (line: string) => void): Promise<string> {
  if (process.platform !== 'linux') throw new Error('Bubblewrap runs only on Linux.');
  const onPath = (name: string) => which(name, { nothrow: true, path: env.PATH });
  for (const program of [await onPath('bwrap'), programIn(cached)]) {
    if (program && (await isUsable(program))) return program;
  }

  const aptGet = await onPath('apt-get');
  const installers: Installer[] = [
    ...(await condaInstallers(env, 'bubblewrap>=0.11', checked)),
    ...(aptGet ? [{ from: "the system's packages", install: (folder: string) => throughApt(aptGet, folder) }] : []),
  ];
  const failures = await installOnce('bubblewrap', cached, installers, tell);
  if (!failures) return programIn(cached);
  const cause = failures.join('; ') || 'there is no micromamba, mamba, conda or apt-get';
  throw new Error(`Bubblewrap could not be installed (${cause}). Install the package bubblewrap, 0.8 or later.`);
}
