// Works out which of the machine's files a sandboxed program sees.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { uniq } from 'es-toolkit';

const isWithin = (path: string, folder: string) => `${path}/`.startsWith(folder === '/' ? '/' : `${folder}/`);
const existing = (paths: readonly string[]) => paths.filter((path) => existsSync(path));
const real = (paths: readonly string[]) => existing(paths).map((path) => realpathSync(path));
const outermost = (paths: readonly string[]) =>
  uniq(paths).filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));

/**
 * What to mount, and what to cover up inside it. `hidden` stays out of sight by whatever link a mount leads to it. So
 * do the folders of servers' sockets and of other reviews' copies, though a mount may name something inside those.
 */
export function visibleFiles(wanted: readonly string[], hidden: readonly string[]) {
  const secret = real(hidden);
  const shared = real(['/run', '/var/run', '/tmp', tmpdir()]);
  const mounts = outermost(
    existing(wanted.map((path) => resolve(path))).filter((path) => {
      const target = realpathSync(path);
      return !shared.includes(target) && !secret.some((each) => isWithin(target, each));
    }),
  );
  const masks = mounts.flatMap((mount) => {
    const target = realpathSync(mount);
    return [...secret, ...shared]
      .filter((path) => isWithin(path, target))
      .map((path) => join(mount, relative(target, path)));
  });
  return { mounts, masks: outermost(masks) };
}

function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

/** A file with what it is likely to load. A folder that also holds the service's files, or the home, is not its own. */
function installationOf(file: string, hidden: readonly string[]): string[] {
  const folder = dirname(file);
  const others = real([...hidden, homedir(), process.cwd(), tmpdir(), '/tmp', '/etc']);
  const isOwn = !others.some((path) => isWithin(path, realpathSync(folder)));
  const beside = basename(folder) === 'bin' ? ['lib', 'lib64', 'libexec', 'pyvenv.cfg'] : [];
  return [
    isOwn ? folder : file,
    ...beside.map((name) => join(dirname(folder), name)),
    ...foldersAbove(file).flatMap((above) => [join(above, 'package.json'), join(above, 'node_modules')]),
  ];
}

/** What a command needs in order to start: its program, and the paths that its arguments and variables name. */
export function filesNamedBy(command: readonly string[], values: readonly string[], hidden: readonly string[]) {
  const named = (words: readonly string[]) => existing(words.filter((word) => isAbsolute(word)));
  const isFile = (path: string) => statSync(path).isFile();
  const files = named(command).filter(isFile);
  // Only the program and its script get their folders mounted. Any other file is data, and is mounted alone.
  const isCode = (file: string) => command.indexOf(file) <= 1 || /\.([cm]?[jt]s|py|rb|pl|sh|jar)$/.test(file);
  const code = files.filter(isCode).flatMap((file) => [file, realpathSync(file)]);
  return [...code.flatMap((file) => installationOf(file, hidden)), ...files, ...named(values).filter(isFile)];
}
