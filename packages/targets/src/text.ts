import { spellOutControls } from '@tribunal/core';
import binaryExtensions from 'binary-extensions';

/**
 * A file's bytes, one to a character. Diffs and edits work on this form, so that bytes which are
 * not UTF-8 are neither lost nor taken for equal.
 */
export type ByteString = string;

export const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
export const byteStringOf = (bytes: Uint8Array): ByteString => bufferOf(bytes).toString('latin1');
export const bytesOf = (text: ByteString): Buffer => Buffer.from(text, 'latin1');
export const encode = (text: string): ByteString => byteStringOf(Buffer.from(text));
export const decode = (text: ByteString): string => bytesOf(text).toString();

/** A line as models and people see it, without a BOM or a CR at its end. Without NULs, UTF-16's ASCII is readable. */
export const displayLine = (line: string): string =>
  spellOutControls(line.replaceAll('\0', '').replace(/\r$|(?<=^.?)\uFEFF/g, ''));

export function linesOf(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

const extensions = new Set([
  ...binaryExtensions,
  ...['avif', 'db', 'heic', 'jks', 'mo', 'node', 'npy', 'onnx', 'p12', 'parquet', 'pb', 'pkl', 'sqlite', 'wasm', 'zst'],
]);

export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';

export const hasBinaryName = (path: string): boolean => extensions.has(extensionOf(path));

/** ELF and Mach-O, which no interpreter takes for a script. */
const executableMagic = ['7f454c46', 'cffaedfe', 'cafebabe'];

/**
 * A file is binary only if both its content and its name say so, or it is a native executable with no extension.
 * Otherwise an author could hide source from reviewers by adding a few bytes.
 */
export function isBinary(path: string, bytes: Uint8Array): boolean {
  const start = bufferOf(bytes).subarray(0, 8_000);
  if (!/\.[^/]*$/.test(path)) return executableMagic.includes(start.toString('hex', 0, 4)) && start.includes(0);
  if (!hasBinaryName(path) || start.toString('latin1', 0, 2) === '#!') return false;
  const unreadable = start.toString().match(/(?![\t\n\r])[\p{Cc}\uFFFD]/gu)?.length ?? 0;
  return unreadable > start.length / 20 || (unreadable > 0 && start.toString('latin1', 0, 5) === '%PDF-');
}
