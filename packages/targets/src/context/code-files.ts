import { chunk, once, uniq } from 'es-toolkit';
import { sourceLines, utf8Of } from '../file-text.ts';
import { isRegular, modes } from '../git/objects.ts';
import { languageOf } from '../parsing/languages.ts';
import type { Outline, Span } from '../parsing/outline.ts';
import { type FileKind, kindOf } from '../searching/file-kinds.ts';
import type { TextSource } from '../searching/packs.ts';
import { byteStringOf, bytesOf, isBinary, linesOf } from '../text.ts';

export interface CodeFile {
  path: string;
  id: string;
  kind: FileKind;
  /** In UTF-8. */
  body: Buffer;
  lineCount(): number;
  /** One line as seats see it, counted from 1. */
  line(number: number): string;
}

export interface ParsedFile extends CodeFile {
  outline: Outline | null;
}

/** Lines that a seat should see, if they fit. */
export interface Excerpt {
  file: CodeFile;
  spans: Span[];
  /** What is shown if those do not fit. */
  fallback?: Span[];
  /** How it is related to the code in question. None if it lies around that code. */
  relation?: string;
  /** The files for whose sake it is shown. */
  shownFor: string[];
}

/** A larger file is rarely written by hand, and gets no context. */
const largestFile = 1024 * 1024;

/** Nothing in such a line needs decoding or shortening. */
const plainLine = /^[\t -~]{0,199}$/;

function codeFile(path: string, id: string, body: Buffer, { encodings }: TextSource): CodeFile {
  const text = utf8Of(path, body, encodings);
  const lines = once(() => linesOf(byteStringOf(text)));
  return {
    path,
    id,
    kind: kindOf(path, text),
    body: text,
    lineCount: () => lines().length,
    line(number) {
      const line = lines()[number - 1] ?? '';
      return plainLine.test(line) ? line : (sourceLines(path, bytesOf(line), undefined)[0] ?? '');
    },
  };
}

/** The files of text among a few paths. */
async function loadCode(source: TextSource, revision: string, paths: readonly string[]): Promise<CodeFile[]> {
  const entries = [...(await source.snapshots.entries(revision, paths))].filter(([, entry]) => isRegular(entry));
  const ids = entries.map(([, { id }]) => id);
  const bodies = await source.snapshots.bodiesUpTo(ids, largestFile);
  return entries.flatMap(([path, { id }]) => {
    const body = bodies.get(id);
    return body && !isBinary(path, body) ? codeFile(path, id, body, source) : [];
  });
}

const filesInOneRead = 10;
const mostBytesRead = 8 * 1024 * 1024;

/** Loads the files of one question, a few at a time. Once it has read its share of bytes, it leaves out the rest. */
export function codeLoader(source: TextSource, signal: AbortSignal) {
  let unread = mostBytesRead;
  return async (revision: string, paths: readonly string[]): Promise<CodeFile[]> => {
    const files: CodeFile[] = [];
    for (const some of chunk(uniq(paths), filesInOneRead)) {
      signal.throwIfAborted();
      for (const file of unread > 0 ? await loadCode(source, revision, some) : []) {
        if (unread > 0) files.push(file);
        unread -= file.body.length;
      }
    }
    return files;
  };
}

const mostFoldersLookedAt = 20;

/** False only if a revision is small, and none of its files is in a language that is parsed. */
export async function mayHoldCode({ snapshots }: TextSource, revision: string): Promise<boolean> {
  const folders = [revision];
  for (const folder of folders) {
    const entries = await snapshots.children(folder);
    for (const { id, mode } of entries) if (mode === modes.tree) folders.push(id);
    if (folders.length > mostFoldersLookedAt || entries.some(({ path }) => languageOf(path))) return true;
  }
  return false;
}

export const lengthOf = ({ startLine, endLine }: Span): number => endLine - startLine + 1;
export const lineSpan = (line: number): Span => ({ startLine: line, endLine: line });
export const contains = (outer: Span, inner: Span): boolean =>
  outer.startLine <= inner.startLine && inner.endLine <= outer.endLine;

/** A span with some lines on each side, as far as they are within another. */
export const widened = ({ startLine, endLine }: Span, by: number, within: Span): Span => ({
  startLine: Math.max(within.startLine, startLine - by),
  endLine: Math.min(within.endLine, endLine + by),
});
