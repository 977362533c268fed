// A revision's text on disk, for ripgrep. Files are joined into packs of about a megabyte, which are far quicker to
// write, search and remove than a file each. No name from the revision reaches the file system, and no link or ignore
// file has any effect there.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Encodings } from '@tribunal/core';
import { chunk } from 'es-toolkit';
import { utf8Of } from '../file-text.ts';
import type { FileEntry, Snapshots } from '../git/snapshots.ts';
import { bufferOf, isBinary } from '../text.ts';
import { byKind, type FileKind, kindOf } from './file-kinds.ts';

export interface PackedFile {
  path: string;
  id: string;
  kind: FileKind;
  /** Where it begins in its pack. */
  offset: number;
}

export interface Pack {
  name: string;
  kind: FileKind;
  files: PackedFile[];
  bytes: number;
}

export interface Packs {
  /** By kind, and then by path. */
  packs: Pack[];
  /** False if there was more text than is ever written, or a file of which only the start was stored. */
  isWhole: boolean;
}

/** Where files come from, and how they are decoded. */
export interface TextSource {
  snapshots: Snapshots;
  encodings: Encodings | undefined;
}

export interface Revision extends TextSource {
  revision: string;
}

const packBytes = 1024 * 1024;
const mostBytes = 1024 * packBytes;
const newline = Buffer.from('\n');

/** `files` are in path order. Binary ones are left out. */
export async function writePacks(
  { snapshots, encodings }: TextSource,
  files: readonly FileEntry[],
  folder: string,
): Promise<Packs> {
  const packs: Pack[] = [];
  const unwritten = new Map<FileKind, { pack: Pack; pieces: Buffer[] }>();
  async function write(kind: FileKind) {
    const open = unwritten.get(kind);
    unwritten.delete(kind);
    if (open) await writeFile(join(folder, open.pack.name), Buffer.concat(open.pieces));
  }
  function begin(kind: FileKind) {
    const open = { pack: { name: String(packs.length), kind, files: [], bytes: 0 } as Pack, pieces: [] as Buffer[] };
    packs.push(open.pack);
    unwritten.set(kind, open);
    return open;
  }

  let [total, hasStub] = [0, false];
  for (const some of chunk(files, 100)) {
    const objectOf = await snapshots.load(some.map(({ id }) => id));
    for (const { path, id } of some) {
      const object = objectOf(id);
      if (object.body.length === 0 || isBinary(path, object.body)) continue;
      hasStub ||= object.type === 'stub';
      const body = utf8Of(path, bufferOf(object.body), encodings);
      total += body.length;
      if (total > mostBytes) break;
      const kind = kindOf(path, body);
      if ((unwritten.get(kind)?.pack.bytes ?? 0) + body.length > packBytes) await write(kind);
      const { pack, pieces } = unwritten.get(kind) ?? begin(kind);
      pack.files.push({ path, id, kind, offset: pack.bytes });
      for (const piece of body.at(-1) === newline[0] ? [body] : [body, newline]) {
        pieces.push(piece);
        pack.bytes += piece.length;
      }
    }
    if (total > mostBytes) break;
  }
  for (const kind of [...unwritten.keys()]) await write(kind);
  return { packs: packs.sort(byKind), isWhole: total <= mostBytes && !hasStub };
}

export const packRevision = async (source: Revision, folder: string): Promise<Packs> =>
  writePacks(source, await source.snapshots.files(source.revision), folder);
