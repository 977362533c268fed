// Tells which files of a folder some commands have read, by their access times. `find` follows no link out of it.
import { readFile, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';

const filesAndFolders = ['(', '-type', 'f', '-o', '-type', 'd', ')'];

async function find(folder: string, words: readonly string[], signal: AbortSignal): Promise<string[]> {
  const { stdout } = await execa('find', ['.', ...words], { cwd: folder, cancelSignal: signal, reject: false });
  signal.throwIfAborted();
  return stdout.split('\0').slice(0, -1);
}

/** The files and folders that nothing has read since `forgetReads`. A folder's name ends in a slash. */
export async function unreadIn(folder: string, signal: AbortSignal): Promise<Set<string>> {
  const old = ['-atime', '+3650', '-print0'];
  // Folders first, since to look for files is to read them.
  const folders = await find(folder, ['-type', 'd', ...old], signal);
  const files = await find(folder, ['-type', 'f', ...old], signal);
  return new Set([...folders.map((path) => `${path.slice(2)}/`), ...files.map((path) => path.slice(2))]);
}

export async function forgetReads(folder: string, signal: AbortSignal): Promise<void> {
  await find(folder, ['-depth', ...filesAndFolders, '-exec', 'touch', '-a', '-t', '198001010000', '{}', '+'], signal);
}

/** Whether a folder's disk keeps access times. Some are mounted so that it does not. */
export async function recordsReads(folder: string): Promise<boolean> {
  const probe = join(folder, 'probe');
  await writeFile(probe, 'probe');
  await utimes(probe, 0, new Date());
  await readFile(probe);
  return (await stat(probe)).atimeMs > 0;
}
