import { bytesOfLines, countLines, isBinary, linesOfPart, utf8Of } from '@tribunal/targets';
import * as z from 'zod';
import { fitting } from '../prompt-size.ts';
import { numberedRows } from '../prompts/code.ts';
import { Count, notFound, Revision, type Showing, shownBy, tool } from './tool.ts';

const mostLines = 2_000;
const noticeBytes = 120;
/** Only so much of a range is turned into lines. Shortened data may leave room for much of it. */
const mostBytes = 1024 * 1024;

const Input = z.object({
  path: z.string(),
  startLine: Count.optional(),
  endLine: Count.optional(),
  revision: Revision,
});

export const showLines: Showing<z.infer<typeof Input>> = async (
  { snapshots, revision, encodings, lookups, bytes },
  { path, startLine = 1, endLine = 0 },
) => {
  if (path !== '') lookups.paths.push(path);
  const body = await snapshots.read(revision, path);
  if (!body) return notFound('file', path);
  if (isBinary(path, body)) return ['This is a binary file.'];
  const text = utf8Of(path, body, encodings);
  const [total, first] = [countLines(text), Math.max(1, startLine)];
  if (first > total) return [total === 0 ? 'The file is empty.' : `The file ends at line ${total}.`];

  const asked = endLine >= first ? Math.min(endLine, total) : total;
  const wanted = bytesOfLines(text, first, Math.min(asked, first + mostLines - 1));
  const lines = linesOfPart(path, body, wanted.subarray(0, mostBytes), encodings);
  const all = numberedRows(lines, first);
  const rows = fitting(all, bytes - noticeBytes);
  const allFit = rows.length === all.length;
  const last = allFit ? first + lines.length - 1 : Number(/\d+/.exec(rows.at(-1) ?? '')?.[0] ?? first - 1);
  if (allFit ? wanted.length > mostBytes : all[rows.length]?.startsWith('…')) {
    return [...rows, `[Line ${last} is cut short. The file has ${total} lines.]`];
  }
  return last >= asked ? rows : [...rows, `[The file has ${total} lines. To go on, read from line ${last + 1}.]`];
};

export const read = tool('Read a file, or lines startLine to endLine of it.', Input, shownBy('lines', showLines));
