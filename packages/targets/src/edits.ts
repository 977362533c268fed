import type { FixDelta } from '@tribunal/core';
import { unknownLine } from './diff-change.ts';
import { placeEdit, RefusedEdit } from './edit-placement.ts';
import { type FixScope, isTestPath, whyOutOfScope } from './fix-scope.ts';
import { isRegular, modes } from './git/objects.ts';
import type { Snapshots } from './git/snapshots.ts';
import { type ByteString, byteStringOf, bytesOf, encode } from './text.ts';
import { resolvePath } from './written-paths.ts';

export interface Edit {
  path: string;
  /** Empty for a new file. */
  find: string;
  replace: string;
}

export interface WorkUnit {
  findingId: string;
  summary: string;
  edits: Edit[];
}

/** Replaces the one place where `find` occurs. Models write LF, so the file's own line endings are matched and kept. */
export function replaceOnce(content: ByteString, { find, replace }: Omit<Edit, 'path'>): ByteString {
  if (find.includes(unknownLine)) throw new RefusedEdit('`find` reaches into lines that the diff does not show');
  const withLf = (text: string) => encode(text).replaceAll('\r\n', '\n');
  const lf = content.replaceAll('\r\n', '\n');
  const { at, needle, wanted } = placeEdit(lf, withLf(find), withLf(replace));

  // What `find` and `replace` begin and end with is left alone, so those bytes survive even among mixed endings.
  let [head, tail] = [0, 0];
  const shortest = Math.min(needle.length, wanted.length);
  while (head < shortest && needle[head] === wanted[head]) head++;
  while (tail < shortest - head && needle.at(-1 - tail) === wanted.at(-1 - tail)) tail++;

  const [start, end] = [offsetIn(content, at + head), offsetIn(content, at + needle.length - tail)];
  const lineEnd = content.includes('\n', start) ? content.indexOf('\n', start) : content.lastIndexOf('\n');
  const inserted = wanted
    .slice(head, wanted.length - tail)
    .replaceAll('\n', content[lineEnd - 1] === '\r' ? '\r\n' : '\n');
  return content.slice(0, start) + inserted + content.slice(end);
}

/** Turns an offset in the text with LF endings into one in the text as it is. */
function offsetIn(content: ByteString, offset: number): number {
  let shifted = offset;
  for (let at = content.indexOf('\r\n'); at >= 0 && at < shifted; at = content.indexOf('\r\n', at + 2)) shifted++;
  return shifted;
}

type Drafts = Map<string, { mode: string; content: ByteString }>;

async function draftEdit(snapshots: Snapshots, revision: string, drafts: Drafts, edit: Edit, scope: FixScope) {
  const entry = await snapshots.entry(revision, edit.path);
  const problem = whyOutOfScope(edit.path, entry !== undefined, scope);
  if (problem) throw new RefusedEdit(problem);
  if (entry && !isRegular(entry)) throw new RefusedEdit('it is not a regular file');
  const file =
    drafts.get(edit.path) ?? (entry && { mode: entry.mode, content: byteStringOf(await snapshots.body(entry.id)) });

  if (edit.find !== '') {
    if (!file) throw new RefusedEdit('the file does not exist; an empty `find` creates one');
    drafts.set(edit.path, { ...file, content: replaceOnce(file.content, edit) });
    return;
  }
  if (file?.content && !scope.ownTests.includes(edit.path))
    throw new RefusedEdit('an empty `find` creates a file, but this one exists');
  const parents = [...edit.path.matchAll(/\//g)].map(({ index }) => edit.path.slice(0, index));
  const blocked = [...(await snapshots.entries(revision, parents)).values()].some(({ mode }) => mode !== modes.tree);
  if (blocked || [...drafts.keys()].some((path) => parents.includes(path) || path.startsWith(`${edit.path}/`))) {
    throw new RefusedEdit('the path runs through a file or a link');
  }
  drafts.set(edit.path, { mode: file?.mode ?? modes.file, content: encode(edit.replace) });
}

/** Makes a new revision from the work units that are in scope. A unit is applied whole or not at all. */
export async function applyWorkUnits(
  snapshots: Snapshots,
  revision: string,
  units: readonly WorkUnit[],
  scope: FixScope & { authorised: readonly string[] },
): Promise<Pick<FixDelta, 'fixedRevision' | 'workUnits' | 'refused'>> {
  let fixedRevision = revision;
  const workUnits: FixDelta['workUnits'] = [];
  const refused: FixDelta['refused'] = [];
  const ownTests = [...scope.ownTests];

  for (const { findingId, summary, edits } of units) {
    if (!scope.authorised.includes(findingId)) {
      refused.push({ findingId, reason: 'This finding is not authorised for fixing.' });
      continue;
    }
    const drafts: Drafts = new Map();
    const problems: string[] = [];
    for (const written of edits) {
      const path = await resolvePath(written.path, {
        snapshots,
        revision: fixedRevision,
        // A new file is never a short name for an old one.
        shown: written.find === '' ? [] : scope.findingPaths,
        expected: (candidate) => drafts.has(candidate),
      });
      const edit = { ...written, path };
      await draftEdit(snapshots, fixedRevision, drafts, edit, { ...scope, ownTests }).catch((error) => {
        if (!(error instanceof RefusedEdit)) throw error;
        problems.push(`The edit to ${edit.path} was refused: ${error.message}.`);
      });
    }
    const files = [...drafts].map(([path, { mode, content }]) => ({ path, mode, body: bytesOf(content) }));
    const next = problems.length > 0 ? fixedRevision : await snapshots.write(fixedRevision, files);
    if (next === fixedRevision) {
      refused.push({ findingId, reason: problems.join(' ') || 'The work unit changes nothing.' });
      continue;
    }
    const paths = [...drafts.keys()];
    const existing = await snapshots.entries(fixedRevision, paths);
    const tests = paths.filter((path) => ownTests.includes(path) || (isTestPath(path) && !existing.has(path)));
    ownTests.push(...tests);
    workUnits.push({ findingId, summary, paths, tests });
    fixedRevision = next;
  }
  return { fixedRevision, workUnits, refused };
}
