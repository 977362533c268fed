import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { chunk } from 'es-toolkit';
import { foldersAbove, isRegular } from './objects.ts';
import { inScratchRepository } from './scratch-repository.ts';
import type { Snapshots } from './snapshots.ts';

const attribute = 'working-tree-encoding';

/** Those of the paths that git converts on checkout, and so stores as UTF-8. */
export async function convertedByGit(
  snapshots: Snapshots,
  revision: string,
  paths: readonly string[],
): Promise<string[]> {
  const names = [...new Set(paths.flatMap(foldersAbove))].map((folder) => `${folder}.gitattributes`);
  const files: { path: string; body: Buffer }[] = [];
  for (const [path, entry] of await snapshots.entries(revision, names)) {
    if (isRegular(entry)) files.push({ path, body: await snapshots.body(entry.id) });
  }
  if (!files.some(({ body }) => body.includes(attribute))) return [];

  return inScratchRepository(async (repository) => {
    for (const { path, body } of files) {
      await mkdir(dirname(join(repository.folder, path)), { recursive: true });
      await writeFile(join(repository.folder, path), body);
    }
    const answer = await repository.run(['check-attr', '-z', '--stdin', attribute], `${paths.join('\0')}\0`);
    return chunk(answer.split('\0'), 3).flatMap(([path = '', , value = 'unspecified']) =>
      ['unspecified', 'unset', ''].includes(value) ? [] : path,
    );
  });
}
