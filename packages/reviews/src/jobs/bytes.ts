import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expectBytes } from '@tribunal/pool';
import { bufferOf, inScratchFolder } from '@tribunal/targets';
import { sumBy } from 'es-toolkit';

/** Bytes as a job takes them. */
export type Bytes = Uint8Array | { file: string; length: number };

/** Handing bytes to another process copies them on the event loop, so more than this go by way of a file. */
const mostCopied = 8 * 1024 * 1024;

export async function asBytes<Result>(pieces: readonly Buffer[], use: (bytes: Bytes) => Promise<Result>) {
  const length = sumBy(pieces, (piece) => piece.length);
  if (length <= mostCopied) return use(Buffer.concat(pieces));
  return inScratchFolder(async (folder) => {
    const file = join(folder, 'bytes');
    await writeFile(file, pieces);
    return use({ file, length });
  });
}

export async function readBytes(bytes: Bytes): Promise<Buffer> {
  if (!('file' in bytes)) return bufferOf(bytes);
  expectBytes(bytes.length);
  return readFile(bytes.file);
}
