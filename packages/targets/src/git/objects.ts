import { isUtf8 } from 'node:buffer';
import { createHash, type Hash } from 'node:crypto';
import { type GitObject, Refusal } from '@tribunal/core';
import { type ByteString, bufferOf, bytesOf, decode } from '../text.ts';

export const modes = { file: '100644', executable: '100755', link: '120000', submodule: '160000', tree: '40000' };

export interface Entry {
  mode: string;
  id: string;
}

/** A folder: its entries by name. */
export type Tree = ReadonlyMap<ByteString, Entry>;

export const isRegular = ({ mode }: Entry): boolean => mode.startsWith('100');

/** `like` is any id from the same repository, whose length says whether that uses SHA-1 or SHA-256. */
export const objectHash = (type: GitObject['type'], size: number, like = ''): Hash =>
  createHash(like.length === 64 ? 'sha256' : 'sha1').update(`${type} ${size}\0`);

export function gitObject(type: GitObject['type'], body: Uint8Array, like = ''): GitObject {
  return { id: objectHash(type, body.length, like).update(body).digest('hex'), type, body };
}

export const emptyTree = (like?: string): GitObject => gitObject('tree', Buffer.alloc(0), like);

const isSafeName = (name: string) => !['', '.', '..', '.git'].includes(name.toLowerCase()) && !/[/\0]/.test(name);

/** Whether a path names something inside a tree, and outside its git folder. */
export const staysInTree = (path: string): boolean => path.length <= 4_096 && path.split('/').every(isSafeName);

/** The root, then each folder on the way to a file, with a slash at its end. */
export const foldersAbove = (path: string): string[] => [
  '',
  ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)),
];

/** The last of `foldersAbove`. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** Enough of a file to tell whether it is binary. */
export const stubBytes = 8_000;

/** Whoever reads a stub as if it were the file is told what it is. */
export function stubObject(id: string, size: number, start: Uint8Array): GitObject {
  const notice = `[This file has ${size} bytes, over limits.fileBytes. Only its start was kept.]\n`;
  return { id, type: 'stub', body: Buffer.concat([Buffer.from(notice), start]) };
}

export function readStub(body: Uint8Array): { size: number; start: Uint8Array } {
  const end = body.indexOf(0x0a);
  return { size: Number(/\d+/.exec(bufferOf(body).toString('latin1', 0, end))), start: body.subarray(end + 1) };
}

export function parseTree({ id, body }: GitObject): Tree {
  const bytes = bufferOf(body);
  const entries = new Map<ByteString, Entry>();
  for (let at = 0; at < bytes.length; ) {
    const nul = bytes.indexOf(0, at);
    const [, mode, name] = /^0?(40000|100\d{3}|120000|160000) (.*)$/s.exec(bytes.toString('latin1', at, nul)) ?? [];
    at = nul + 1 + id.length / 2;
    // A name given twice could show reviewers one file and check out another.
    if (nul < 0 || at > bytes.length || !mode || !name || !isSafeName(name) || entries.has(name)) {
      throw new Refusal('invalid', `Tree ${id} is malformed or holds an unsafe name. Run git fsck.`, 'target');
    }
    entries.set(name, { mode, id: bytes.toString('hex', nul + 1, at) });
  }
  return entries;
}

export function treeObject(tree: Tree, like: string): GitObject {
  const sortKey = ([name, { mode }]: [ByteString, Entry]) => (mode === modes.tree ? `${name}/` : name);
  const sorted = [...tree].sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  const body = sorted.flatMap(([name, { mode, id }]) => [bytesOf(`${mode} ${name}\0`), Buffer.from(id, 'hex')]);
  return gitObject('tree', Buffer.concat(body), like);
}

export function pathFrom(bytes: ByteString): string {
  if (isUtf8(bytesOf(bytes))) return decode(bytes);
  throw new Refusal('invalid', `The name of the changed file "${decode(bytes)}" is not UTF-8. Rename it.`, 'target');
}
