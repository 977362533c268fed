import { lstat, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReproductionScript } from '@tribunal/core';

/**
 * Writes a reproduction's files below a folder, through no link. A file of the same name is replaced if `replace`, and
 * is otherwise an error. `onMade` hears of each file and folder that is made.
 */
export async function writeScriptFiles(
  folder: string,
  files: ReproductionScript['files'],
  { replace, onMade }: { replace: boolean; onMade?(path: string): void },
): Promise<void> {
  for (const { path, content } of files) {
    const names = path.split('/');
    if (names.some((name) => /^(\.{0,2}|\.git)$|\\/i.test(name))) throw new Error(`${path} leaves the tree`);
    let parent = folder;
    for (const name of names.slice(0, -1)) {
      parent = join(parent, name);
      const found = await lstat(parent).catch(() => null);
      if (found && !found.isDirectory()) throw new Error(`${path} runs through a file or a link`);
      if (!found) await mkdir(parent).then(() => onMade?.(parent));
    }
    const file = join(folder, path);
    const existing = await lstat(file).catch(() => null);
    if (existing && (!replace || existing.isDirectory())) throw new Error(`${path} exists already`);
    await rm(file, { force: true });
    await writeFile(file, content, { flag: 'wx', mode: 0o755 });
    onMade?.(file);
  }
}
