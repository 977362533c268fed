import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { modes } from './git/objects.ts';
import type { FileContent, Snapshots } from './git/snapshots.ts';
import { bufferOf } from './text.ts';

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
