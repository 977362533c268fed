// Finds lines in a file's bytes, without splitting all of the file.

const newline = 10;

/** Where the line begins that lies `count` lines below the one at `offset`, or the end of the file. */
export function skipLines(body: Buffer, offset: number, count: number): number {
  let at = offset;
  for (let left = count; left > 0 && at < body.length; at++) if (body[at] === newline) left--;
  return at;
}

/** The lines that begin in a stretch. */
export function countLines(body: Buffer, from = 0, to = body.length): number {
  let count = from < to ? 1 : 0;
  for (let at = from; at < to - 1; at++) if (body[at] === newline) count++;
  return count;
}

/** The bytes of some lines, counted from 1. */
export function bytesOfLines(body: Buffer, startLine: number, endLine: number): Buffer {
  const start = skipLines(body, 0, startLine - 1);
  return body.subarray(start, skipLines(body, start, endLine - startLine + 1));
}
