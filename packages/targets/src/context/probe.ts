import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Parser } from '../parsing/parser.ts';
import { inScratchFolder } from '../scratch-folders.ts';
import { ripgrep } from '../searching/ripgrep.ts';

/** Throws unless the parser and ripgrep both work here. A review would only be the poorer without them, and not say so. */
export async function probeExplorer(program: string, signal: AbortSignal): Promise<void> {
  const body = Buffer.from('function probe() {}\n');
  let problem = 'the parser found no function in a sample';
  const warn = (message: string) => {
    problem = message;
  };
  const parser = new Parser({ program, warn, deadlineMs: 30_000 });
  const [outline] = await parser.outlines([{ path: 'probe.js', id: '', body }], signal).finally(() => parser.close());
  if (outline?.scopes[0]?.name !== 'probe') throw new Error(problem);
  await inScratchFolder(async (folder) => {
    await writeFile(join(folder, '0'), body);
    await ripgrep({ project: '', folder, files: ['0'], pattern: { texts: ['probe'], as: 'text' } }, signal, () => true);
  });
}
