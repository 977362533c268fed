import { cut, plural } from '@tribunal/core';
import {
  countLines,
  displayPath,
  type FileMatches,
  type Matches,
  modes,
  queryOf,
  SearchFailure,
  skipLines,
  sourceLines,
  utf8Of,
} from '@tribunal/targets';
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { Count, notFound, Revision, type Showing, shownBy, tool } from './tool.ts';

const most = { matches: 100, context: 30, namedFiles: 10 };
/** However many files match, each may show this many lines. */
const leastOfOneFile = 5;
const [longestLine, leadIn] = [400, 150];

const Input = z.object({
  query: z
    .string()
    .min(1)
    .max(1_000)
    .refine((query) => !/[\n\0]/.test(query), 'a match lies within one line, so give one line'),
  path: z.string().optional(),
  regex: z
    .preprocess((given) => (given === 'true' || given === 'false' ? given === 'true' : given), z.boolean())
    .optional(),
  context: Count.optional().describe('Lines to show on each side of a match'),
  revision: Revision,
});
type Input = z.infer<typeof Input>;

/** The part of a line that is around the text searched for, or else its start. */
function partOf(line: string, query: string): string {
  if (line.length <= longestLine) return line;
  const from = cut(line, Math.max(0, line.toLowerCase().indexOf(query.toLowerCase()) - leadIn)).length;
  const part = cut(line.slice(from), longestLine);
  return `${from > 0 ? '…' : ''}${part}${from + part.length < line.length ? '…' : ''}`;
}

/** The rows for each match of a file in turn. A line that is near two matches comes once. */
function* rowsOfMatches(body: Buffer, { path, lines }: FileMatches, { query, context = 0 }: Input) {
  const reach = Math.min(Math.max(context, 0), most.context);
  let [at, line] = [0, 1];
  const nextRow = (prefix: string) => {
    const from = at;
    at = skipLines(body, at, 1);
    return `${prefix}${line++}${prefix ? '|' : ' |'}${partOf(sourceLines(path, body.subarray(from, at), undefined)[0] ?? '', query)}`;
  };
  for (const [index, { offset }] of lines.entries()) {
    const skipped = Math.max(0, countLines(body, at, offset) - reach);
    [at, line] = [skipLines(body, at, skipped), line + skipped];
    const rows = reach > 0 && (index === 0 || skipped > 0) ? ['--'] : [];
    while (at < offset) rows.push(nextRow(''));
    rows.push(nextRow(`${displayPath(path)}:`));
    const end = Math.min(skipLines(body, at, reach), lines[index + 1]?.offset ?? body.length);
    while (at < end) rows.push(nextRow(''));
    yield rows;
  }
}

function leftOutNotice(leftOut: readonly { path: string; count: number }[], named: number, isComplete: boolean) {
  const names = leftOut.slice(0, named).map(({ path, count }) => `${displayPath(path)} (${count})`);
  const list = [...names, ...(named > 0 && leftOut.length > named ? ['…'] : [])].join(', ');
  const lines = plural(
    sumBy(leftOut, ({ count }) => count),
    'matching line',
  );
  const what = `${isComplete ? '' : 'at least '}${lines} in ${plural(leftOut.length, 'file')}`;
  return `[Left out: ${what}${list && `: ${list}`}. Narrow the query or the path.]`;
}

export const showMatches: Showing<Matches & { input: Input }> = async (context, { files, isComplete, input }) => {
  const { snapshots, encodings, lookups, bytes } = context;
  const textOf = async ({ path, id }: FileMatches) => utf8Of(path, await snapshots.body(id), encodings);
  const noticeBytes = Math.min(1_000, bytes / 3);
  const allFit = sumBy(files, ({ lines }) => lines.length) <= most.matches;
  const ofOneFile = allFit ? most.matches : Math.max(leastOfOneFile, Math.floor(most.matches / files.length));
  const rows: string[] = [];
  const leftOut: { path: string; count: number }[] = [];
  let [room, matches] = [bytes - noticeBytes, most.matches];
  for (const file of files) {
    let shown = 0;
    for (const group of room > 0 && matches > 0 ? rowsOfMatches(await textOf(file), file, input) : []) {
      room -= sumBy(group, (row) => Buffer.byteLength(row) + 1);
      if (room < 0) break;
      rows.push(...group);
      if (++shown === ofOneFile || shown === matches) break;
    }
    matches -= shown;
    if (shown > 0) lookups.paths.push(file.path);
    if (shown < file.lines.length) leftOut.push({ path: file.path, count: file.lines.length - shown });
  }
  if (leftOut.length === 0)
    return isComplete ? rows : [...rows, '[Not all text was searched: a file, or the revision, is too large.]'];

  let named = most.namedFiles;
  while (named > 0 && Buffer.byteLength(leftOutNotice(leftOut, named, isComplete)) >= noticeBytes) named--;
  lookups.paths.push(...leftOut.slice(0, named).map(({ path }) => path));
  return [...rows, leftOutNotice(leftOut, named, isComplete)];
};

export const search = tool(
  'Find the lines that hold some text, in any case, in a file or folder (by default everywhere). With regex, query is ' +
    'a ripgrep pattern such as "foo|bar". Source comes first, then tests, docs and generated files.',
  Input,
  async (context, input) => {
    const { snapshots, searcher, revision, lookups, signal } = context;
    const { query, path, regex } = input;
    const asked = { query, path, ...(regex && { regex }) };
    const entry = await snapshots.entry(revision, path);
    const matches = await searcher.search(context, queryOf(asked), signal).catch((error) => {
      if (error instanceof SearchFailure) return error;
      throw error;
    });
    // A search that failed has told the seat nothing, so nothing rests on it.
    if (matches instanceof SearchFailure) return `The search failed: ${matches.message}`.split('\n');
    lookups.searches.push(asked);
    if (!entry || entry.mode === modes.submodule) return notFound('file or folder', path);
    if (matches.files.length > 0 || !matches.isComplete)
      return shownBy('matches', showMatches)(context, { ...matches, input });
    return [
      !regex && /\||\\[.(bsw]|\.\*/.test(query) ? 'No match for this text. For a pattern, set regex.' : 'No match.',
    ];
  },
);
