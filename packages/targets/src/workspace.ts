import { chmod, mkdir, mkdtemp, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { modes } from './git/objects.ts';
import type { FileContent, Snapshots } from './git/snapshots.ts';
import { bufferOf } from './text.ts';

/** Tools such as Go's leave read-only folders behind, which only their owner can open up again. */
async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
  }
}

export const makeScratchFolder = (): Promise<string> => mkdtemp(join(tmpdir(), 'tribunal-'));

export async function removeFolder(folder: string): Promise<void> {
  const remove = () => rm(folder, { recursive: true, force: true });
  await remove().catch(() => unlock(folder).then(remove));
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

export async function writeRevision(snapshots: Snapshots, revision: string, folder: string): Promise<void> {
  const links: FileContent[] = [];
  for await (const file of snapshots.contents(revision)) {
    const path = join(folder, file.path);
    await mkdir(dirname(path), { recursive: true });
    if (file.mode === modes.link) links.push(file);
    else await writeFile(path, file.body, { mode: file.mode === modes.executable ? 0o755 : 0o644 });
  }
  // Links come last, so that nothing is ever written through one.
  for (const { path, body } of links) await symlink(bufferOf(body), join(folder, path));
}
