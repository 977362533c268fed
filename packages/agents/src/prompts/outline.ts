// Tells the reader of one chunk what else the change holds.
import { type ChangedFile, type Ledger, plural } from '@tribunal/core';
import { displayPath, folderOf, foldersAbove } from '@tribunal/targets';
import { chunk, groupBy, memoize, sortBy } from 'es-toolkit';
import { bounded } from '../prompt-size.ts';
import { fenced } from './fence.ts';

const outlineBytes = 3_000;
const leftOutBytes = 600;
const namesInLine = 10;

type Listed = Pick<ChangedFile, 'path' | 'status' | 'excluded'>;

/** Deeper folders say little about what is near, and would take long to compare. */
const topFolders = (path: string) => foldersAbove(path.slice(0, 200));
const looksLikeList = (path: string) => /[\s,{}\p{Cc}]/u.test(path);

/** Files of one folder and status share a line, unless a name could then be misread. */
const lineKey = ({ path, status, excluded }: Listed) =>
  excluded || looksLikeList(path) ? `alone ${path}` : `${status} ${folderOf(path)}`;

function lineFor(files: readonly Listed[]): string {
  const [{ path, status, excluded }] = files as [Listed];
  const folder = folderOf(path);
  if (files.length > 1) return `${status} ${folder}{${files.map((file) => file.path.slice(folder.length)).join(',')}}`;
  return `${status} ${looksLikeList(path) ? JSON.stringify(path) : path}${excluded ? ` (not shown: ${excluded})` : ''}`;
}

/** Excluded files come first, as nothing else tells reviewers that they changed, and then those nearest to the chunk. */
function listed(files: readonly Listed[], shown: readonly string[]): string {
  const near = new Set(shown.flatMap(topFolders));
  const sharedFolders = memoize((folder: string) => topFolders(folder).filter((above) => near.has(above)).length);
  const rank = ({ path, excluded }: Listed) => (excluded ? Number.NEGATIVE_INFINITY : -sharedFolders(folderOf(path)));
  const groups = Object.values(groupBy(sortBy(files, [rank]), lineKey)).flatMap((group) => chunk(group, namesInLine));
  const lines: string[] = [];
  let [room, rest] = [outlineBytes, 0];
  for (const group of groups) {
    const line = lineFor(group);
    const bytes = Buffer.byteLength(line) + 1;
    if (bytes > room) rest += group.length;
    else {
      lines.push(line);
      room -= bytes;
    }
  }
  return [...lines, ...(rest > 0 ? [`[${rest} more did not fit.]`] : [])].join('\n');
}

/** The files of a change besides those that are `shown`. Empty if there are none. */
export function outline(
  files: readonly Listed[],
  shown: readonly string[],
  { coverage, takenBack }: Pick<Ledger, 'coverage' | 'takenBack'>,
): string {
  const inherited = new Set(
    coverage.flatMap(({ path, state, reason }) => (state === 'reviewed' && reason ? path : [])),
  );
  const own = new Set(shown);
  const others = files.filter(({ path }) => !own.has(path) && !inherited.has(path));
  // Only where something was taken back do reviewers need to know which files may have relied on it.
  const leftOut = takenBack ? [...inherited].map((path) => `left out ${displayPath(path)}`) : [];
  const text = [listed(others, shown), bounded(leftOut, leftOutBytes)].filter(Boolean).join('\n');
  return [
    inherited.size > 0 && `Left out: ${plural(inherited.size, 'file')} reviewed before and unchanged since.`,
    text && `The change's other files:\n${fenced('outline', text)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
