// Each scratch folder has a socket beside it, on which its process listens. The system closes that when the process
// dies, however it dies, so a folder whose socket refuses a connection has nobody. A process id would not prove this:
// ids are reused, and differ between containers.
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { chmod, lstat, mkdtemp, readdir, rename, rm, unlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { digestOf } from './digest.ts';

/** Machines can share a disk, and cannot reach each other's sockets. */
const suffix = `.${digestOf(hostname()).slice(0, 5)}`;
const longestSocketPath = 103;
const leases = new Map<string, Server>();

async function lease(folder: string): Promise<void> {
  if (Buffer.byteLength(folder + suffix) > longestSocketPath) return;
  // It gets its name only once it listens.
  const unnamed = join(folder, 'lease');
  const server = createServer((socket) => socket.destroy()).unref();
  leases.set(folder, server);
  await once(server.listen(unnamed), 'listening');
  await rename(unnamed, folder + suffix);
}

export async function makeScratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'tribunal-'));
  // Where there can be no socket, the folder serves all the same, and is never taken for a leftover.
  await lease(folder).catch(() => {});
  return folder;
}

/** Tools such as Go's leave read-only folders behind, which only their owner can open up again. */
async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
  }
}

export async function removeFolder(folder: string): Promise<void> {
  const remove = () => rm(folder, { recursive: true, force: true });
  try {
    await remove().catch(() => unlock(folder).then(remove));
    await unlink(folder + suffix).catch(() => {});
  } finally {
    // If the last thing that `rm` looked at is a socket, Node 20 stops following links when it next loads a module.
    statSync(tmpdir());
    leases.get(folder)?.close();
    leases.delete(folder);
  }
}

/** Calls `use` with an empty folder, and removes it afterwards with whatever it then holds. */
export async function inScratchFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await makeScratchFolder();
  try {
    return await use(folder);
  } finally {
    await removeFolder(folder);
  }
}

async function isAbandoned(folder: string): Promise<boolean> {
  const found = await lstat(folder + suffix);
  if (!found.isSocket() || found.uid !== process.getuid?.()) return false;
  // Whatever else has the folder's name, such as a link, is not ours.
  const itself = await lstat(folder).catch(() => null);
  if (itself && !(itself.isDirectory() && itself.uid === found.uid)) return false;
  const socket = connect(folder + suffix);
  const failure = await once(socket, 'connect').then(
    () => void socket.destroy(),
    (error: NodeJS.ErrnoException) => error.code,
  );
  return failure === 'ECONNREFUSED';
}

/** Removes this user's scratch folders whose processes have died. Any number of processes may do so at once. */
export async function removeAbandonedFolders(): Promise<void> {
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    if (!name.endsWith(suffix) || !/^tribunal-\w{6}\.\w+$/.test(name)) continue;
    const folder = join(tmpdir(), name.slice(0, -suffix.length));
    // What cannot be removed now is tried again the next time.
    if (await isAbandoned(folder).catch(() => false)) await removeFolder(folder).catch(() => {});
  }
}
