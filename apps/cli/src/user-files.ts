import { readdir, readFile } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { messageOf, Refusal } from '@tribunal/core';
import { escapeBytes } from '@tribunal/targets/client';
import type { Io } from './io.ts';

const remedies: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path',
  EISDIR: 'it is a folder. Name a file',
};

export const contains = (folder: string, path: string): boolean => !relative(folder, path).split(sep).includes('..');

/** Links are listed, and never followed. */
export async function walk(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => !relative(folder, path).split(sep).includes('.git'));
}

export function unreadable(what: string, error: unknown): Refusal {
  return new Refusal(
    'invalid',
    `Cannot read ${what}: ${remedies[(error as { code?: string }).code ?? ''] ?? messageOf(error)}.`,
  );
}

/** Reads a file that the user named, or standard input for "-". */
const readBytes = ({ cwd, stdin }: Pick<Io, 'cwd' | 'stdin'>, path: string): Promise<Buffer> =>
  (path === '-' ? buffer(stdin) : readFile(resolve(cwd, path))).catch((error) => {
    throw unreadable(path, error);
  });

export async function readText(io: Pick<Io, 'cwd' | 'stdin'>, path: string): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  return legacyHookDecode(await readBytes(io, path));
}

/** As `readText`, for what is to be reviewed: bytes that are not UTF-8 reach the service as they are. */
export async function readTargetText(io: Pick<Io, 'cwd' | 'stdin'>, path: string): Promise<string> {
  const { getBOMEncoding, legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const bytes = await readBytes(io, path);
  return getBOMEncoding(bytes)?.startsWith('utf-16')
    ? legacyHookDecode(bytes)
    : escapeBytes(bytes).replace(/^\uFEFF/, '');
}
