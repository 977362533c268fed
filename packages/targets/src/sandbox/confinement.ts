import { existsSync, realpathSync, statSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import type { SandboxSettings } from '@tribunal/core';

export interface Job {
  command: readonly string[];
  folder: string;
  network: boolean;
}

/** The service's own files, which must stay out of sight even where a mounted folder holds them. */
export type Private = readonly string[];

const system = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc/alternatives', '/etc/ld.so.cache'];
const forNetwork = [
  '/etc/resolv.conf',
  '/etc/nsswitch.conf',
  '/etc/ssl/certs',
  '/etc/pki/tls/certs',
  '/etc/pki/ca-trust',
];
const nodeFolder = dirname(process.execPath);
const nodeInstallation = [nodeFolder, `${dirname(nodeFolder)}/lib`];
const workFolder = '/work';

/** All that a check finds in its environment. */
export function checkEnvironment({ kind, env }: SandboxSettings, folder: string): Record<string, string> {
  const path =
    kind === 'bubblewrap' ? [nodeFolder, '/usr/local/bin', '/usr/bin', '/bin'].join(delimiter) : process.env.PATH;
  return { PATH: path ?? '', HOME: kind === 'bubblewrap' ? '/tmp' : folder, LANG: 'C.UTF-8', CI: 'true', ...env };
}

function bubblewrap(settings: SandboxSettings, hidden: Private, { command, folder, network }: Job): string[] {
  const readable = [...system, '/etc/hosts', ...nodeInstallation, ...settings.mounts, ...(network ? forNetwork : [])];
  const masked = hidden
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => readable.some((mount) => `${path}/`.startsWith(`${mount.replace(/\/$/, '')}/`)));
  const limit = String(settings.memoryBytes);
  return [
    ...['bwrap', '--unshare-all', ...(network ? ['--share-net'] : []), '--die-with-parent', '--new-session'],
    ...['--cap-drop', 'ALL', '--proc', '/proc', '--dev', '/dev', '--remount-ro', '/dev'],
    // These are held in memory that no process is charged for, so each has a size, and no other is writable.
    ...['/tmp', '/dev/shm'].flatMap((path) => ['--size', limit, '--tmpfs', path]),
    ...readable.flatMap((path) => ['--ro-bind-try', path, path]),
    ...masked.flatMap((path) =>
      statSync(path).isDirectory() ? ['--tmpfs', path, '--remount-ro', path] : ['--ro-bind', '/dev/null', path],
    ),
    ...['--bind', folder, workFolder, '--chdir', workFolder, '--remount-ro', '/', '--'],
    // The kernel's limits stop what grows faster than the watch can look. It counts threads as processes.
    ...['prlimit', `--data=${limit}`, `--fsize=${limit}`, `--nproc=${settings.processes * 16}`, '--core=0', '--'],
    ...command,
  ];
}

/** The program and arguments that run a job under the operator's choice of sandbox. */
export function confined(settings: SandboxSettings, hidden: Private, job: Job): string[] {
  if (settings.kind === 'bubblewrap') return bubblewrap(settings, hidden, job);
  const fill = (word: string) =>
    word.replaceAll('{dir}', () => job.folder).replaceAll('{network}', job.network ? 'host' : 'none');
  return [...(settings.wrapper ?? []).map(fill), ...job.command];
}
