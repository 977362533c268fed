// Builds the command lines that confine a program.
import { statSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import type { SandboxSettings } from '@tribunal/core';
import { visibleFiles } from './mounts.ts';

const system = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc/alternatives', '/etc/ld.so.cache'];
const forNetwork = [
  '/etc/nsswitch.conf',
  '/etc/ssl/certs',
  '/etc/ssl/cert.pem',
  '/etc/ca-certificates',
  '/etc/pki/tls/certs',
  '/etc/pki/ca-trust',
];
export const nodeFolder = dirname(process.execPath);
const nodeInstallation = [nodeFolder, `${dirname(nodeFolder)}/lib`];
export const workFolder = '/work';
const innerHome = '/tmp/home';
/** Where a program inside bubblewrap finds the proxy. */
export const innerSocket = '/dev/proxy.sock';

/** All that a check finds in its environment. */
export function checkEnvironment(
  { kind, env }: SandboxSettings,
  job: { folder: string; home?: string },
): Record<string, string> {
  const path =
    kind === 'bubblewrap' ? [nodeFolder, '/usr/local/bin', '/usr/bin', '/bin'].join(delimiter) : process.env.PATH;
  const home = kind !== 'bubblewrap' ? job.folder : job.home ? innerHome : '/tmp';
  return { PATH: path ?? '', HOME: home, LANG: 'C.UTF-8', CI: 'true', ...env };
}

export interface Confinement {
  /** The folder of the machine that can be written, and where it appears. */
  folder: string;
  workFolder: string;
  /** An empty folder that can be written, beside /tmp. */
  home?: string | undefined;
  /** A second folder of the machine that can be written, which is the home. */
  keptHome?: string | undefined;
  mounts: readonly string[];
  hidden: readonly string[];
  /** The proxy's socket. Without one there is no network. */
  socket: string | null;
  memoryBytes: number;
}

/** Bubblewrap's options. The network is always a private one. */
export function bubblewrapOptions(confinement: Confinement): string[] {
  const { folder, workFolder, home, socket, hidden, memoryBytes } = confinement;
  const wanted = [...system, '/etc/hosts', ...nodeInstallation, ...confinement.mounts, ...(socket ? forNetwork : [])];
  const { mounts, masks } = visibleFiles(wanted, hidden);
  // These are held in memory that no process is charged for, so each has a size, and no other is writable.
  const inMemory = (path: string) => ['--size', String(memoryBytes), '--tmpfs', path];
  const folders = masks.filter((path) => statSync(path).isDirectory());
  return [
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['/tmp', ...(home ? [home] : [])].flatMap(inMemory),
    ...mounts.flatMap((path) => ['--ro-bind-try', path, path]),
    ...masks.flatMap((path) => (folders.includes(path) ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path])),
    // After the mounts, so that none of them puts the machine's own processes or devices back.
    ...['--proc', '/proc', '--dev', '/dev', ...(socket ? ['--ro-bind', socket, innerSocket] : [])],
    ...(confinement.keptHome ? ['--bind', confinement.keptHome, innerHome] : []),
    ...['--bind', folder, workFolder, '--chdir', workFolder],
    ...[...folders, '/dev'].flatMap((path) => ['--remount-ro', path]),
    ...[...inMemory('/dev/shm'), '--remount-ro', '/'],
  ];
}

/** The kernel's limits stop what grows faster than the watch can look. It counts threads as processes. */
export function kernelLimits({ memoryBytes, processes }: SandboxSettings): string[] {
  return ['prlimit', `--data=${memoryBytes}`, `--fsize=${memoryBytes}`, `--nproc=${processes * 16}`, '--core=0', '--'];
}

export function fillWrapper(wrapper: readonly string[], folder: string, network: string): string[] {
  return wrapper.map((word) => word.replaceAll('{dir}', () => folder).replaceAll('{network}', () => network));
}
