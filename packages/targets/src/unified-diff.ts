import { stripVTControlCharacters } from 'node:util';
import { type Hunk, messageOf, nameSome, plural, Refusal } from '@tribunal/core';
import { parsePatch, type StructuredPatch } from 'diff';
import { partition } from 'es-toolkit';
import type { FileEdit } from './changed-file.ts';
import { binaryNotices, summaryProblem } from './diff-notices.ts';
import { digestOf } from './digest.ts';
import { binaryReason } from './exclusions.ts';
import { modes, pathFrom, staysInTree } from './git/objects.ts';
import { displayPath } from './rendering.ts';
import { hasBinaryName, unescapeBytes } from './text.ts';

export interface DiffEdit extends FileEdit {
  /** The file that it was renamed or copied from. The diff shows only how the two differ. */
  source: string | undefined;
}

const hunkHeader = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;

const refuse = (problem: string) => new Refusal('invalid', problem, 'target.diff');
const corrupt = (line: number, problem: string) =>
  refuse(`The diff is corrupt at line ${line}: ${problem}. Save it again, straight from git diff.`);

/** Undoes what saving did to the whole file. A CR that only some lines have belongs to their content. */
function normalise(diff: string): string {
  const coloured = diff.includes('\u001b[1m--- ') && !/^(diff|---) /m.test(diff);
  const text = (coloured ? stripVTControlCharacters(diff) : diff).replace(/^\uFEFF/, '');
  const headersEndInCr = /^(?:diff --git |\+\+\+ ).*\r\n/m.test(text) && !/^\+\+\+ [^\r\n]*\n/m.test(text);
  return (
    (headersEndInCr ? text.replaceAll('\r\n', '\n') : text)
      // An editor that trims lines makes a mail's signature look like a removed line.
      .replace(/^--(?=\n\d+\.\d+[^\n]*\n*(?:$|From ))/gm, '-- ')
  );
}

/** What the parser would pass over in silence, although it stands for changed content. */
function refuseUnshown(lines: readonly string[]): void {
  for (const [index, line] of lines.entries()) {
    if (/\r(?:@@ -\d|\+\+\+ |diff --git )/.test(line))
      throw corrupt(index + 1, 'lines end in CR alone, not in LF or CRLF');
    const problem = summaryProblem(line);
    if (problem) throw corrupt(index + 1, problem);
    if (line.startsWith('@@') && !hunkHeader.test(line)) throw corrupt(index + 1, 'not a hunk header');
  }
}

const withheld = (path: string) =>
  refuse(
    `The diff leaves out the content of "${path}". Make it again in full with git diff --text, or review the commits.`,
  );

/** The lines that no hunk counts as its own, each with its index. */
function* outsideHunks(lines: readonly string[]): Generator<[number, string]> {
  let [old, current] = [0, 0];
  for (const [index, line] of lines.entries()) {
    if (old > 0 || current > 0) {
      if (!/^[+\\]/.test(line)) old--;
      if (!/^[-\\]/.test(line)) current--;
      continue;
    }
    const counts = hunkHeader.exec(line);
    if (counts) [old, current] = [Number(counts[1] ?? 1), Number(counts[2] ?? 1)];
    yield [index, line];
  }
}

/** Added or removed lines that no hunk header accounts for would reach no reviewer. */
function refuseStrayLines(lines: readonly string[]): void {
  let inFile = false;
  for (const [index, line] of outsideHunks(lines)) {
    if (hunkHeader.test(line) || (line.startsWith('+++ ') && lines[index - 1]?.startsWith('--- '))) inFile = true;
    else if (/^(--- |diff |Index: |From |commit |=== |Property changes)/.test(line)) inFile = false;
    else if (inFile && /^[-+]/.test(line) && line !== '-- ')
      throw corrupt(index + 1, 'this line is outside every hunk');
  }
}

const isAbsent = (name: string | undefined) => name === undefined || name === '/dev/null';

const firstFolder = (name: string) => name.slice(0, name.indexOf('/') + 1);

/** Whether a patch's names begin with a folder such as a/ or b/. One that both sides share is part of the path. */
function isPrefixed({ oldFileName: old = '', newFileName: current = '', isGit }: StructuredPatch, header: string) {
  if (isAbsent(old) || isAbsent(current)) {
    const name = isAbsent(current) ? old : current;
    return isGit ? header !== `diff --git ${name} ${name}` : /^[ab]\//.test(name);
  }
  if (isGit) return old !== current;
  return firstFolder(old) !== firstFolder(current) && firstFolder(old) !== '' && firstFolder(current) !== '';
}

function pathsOf(patch: StructuredPatch, header: string): { path: string; source?: string } {
  const { oldFileName: old = '', newFileName: current = '' } = patch;
  if (patch.isRename || patch.isCopy) return { path: current.replace(/^b\//, ''), source: old.replace(/^a\//, '') };
  const name = isAbsent(current) ? old : current;
  return { path: (isPrefixed(patch, header) ? name.replace(/^[^/]*\//, '') : name).replace(/^(\.?\/)+/, '') };
}

/** Whether a patch has no hunks although the file's content changed. Only git's ids for no bytes at all need none. */
function withholds({ hunks, isBinary, isDelete }: StructuredPatch, section: string): boolean {
  if (hunks.length > 0) return false;
  const [, before, after = ''] = /^index (\w+)\.\.(\w+)/m.exec(section) ?? [];
  const hasNewContent = before !== undefined && before !== after && !isDelete && !/^(e69d|473a)/.test(after);
  return isBinary === true || hasNewContent || /^GIT binary patch$/m.test(section);
}

/** `section` is the patch's own text, if git wrote it. */
function editOf(patch: StructuredPatch, section = ''): DiffEdit {
  const named = pathsOf(patch, section.slice(0, section.indexOf('\n')));
  const [path, source] = [pathFrom(unescapeBytes(named.path)), named.source && pathFrom(unescapeBytes(named.source))];
  if (!staysInTree(path)) throw refuse(`The diff names "${path}", which is not a path inside a repository.`);
  const binary = withholds(patch, section);
  const deleted = patch.isDelete || isAbsent(patch.newFileName);
  if (binary && !hasBinaryName(path) && !deleted) throw withheld(path);
  const mode = /^index \w+\.\.\w+ (\d{6})$/m.exec(section)?.[1] ?? modes.file;
  const hunks = patch.hunks.map(
    ({ oldStart, newStart, lines }): Hunk => ({
      oldStart,
      newStart,
      lines: lines.map((line) => unescapeBytes(line || ' ')),
    }),
  );
  return {
    path,
    source,
    from: patch.isRename ? source : undefined,
    oldMode: patch.isCreate || isAbsent(patch.oldFileName) ? undefined : (patch.oldMode ?? mode),
    newMode: deleted ? undefined : (patch.newMode ?? mode),
    hunks,
    excluded: binary ? binaryReason : null,
    remarks: patch.isCopy ? [`copied from ${displayPath(source ?? '')}`] : [],
    ...(binary && { contentId: digestOf(section) }),
  };
}

function parse(text: string): StructuredPatch[] {
  try {
    return parsePatch(text);
  } catch (error) {
    throw refuse(`The diff is corrupt. ${messageOf(error)}. Save it again, straight from git diff.`);
  }
}

/** One edit for each file section, in order. A file that several commits touch appears once for each. */
export function parseUnifiedDiff(diff: string): { edits: DiffEdit[]; notes: string[] } {
  const lines = normalise(diff).split('\n');
  // The parser would take a line of spaces after a hunk for one line too many.
  for (const [index, line] of outsideHunks(lines)) if (line.trim() === '') lines[index] = '';
  const text = lines.join('\n');
  refuseUnshown(lines);
  const patches = parse(text);
  refuseStrayLines(lines);

  const gitSections = text.split(/(?<=\n)(?=diff --git )/).filter((section) => section.startsWith('diff --git '));
  const shown = patches.flatMap((patch) => {
    const section = patch.isGit ? (gitSections.shift() ?? '') : '';
    if (patch.newFileName !== undefined) return editOf(patch, section);
    if (!patch.isGit && patch.hunks.length === 0) return [];
    const line = lines.findIndex((candidate) => candidate.startsWith(section.split('\n')[0] || '@@')) + 1;
    throw corrupt(line, 'no "---" and "+++" lines name the file');
  });

  // debdiff names the files of its own temporary folders, which says nothing of their place in the tree.
  const [outside, inside] = partition(
    binaryNotices(lines),
    ({ newFileName: name }) => name.startsWith('/') && !isAbsent(name) && hasBinaryName(name),
  );
  const binaries = inside.map((names) =>
    editOf({ ...names, oldHeader: undefined, newHeader: undefined, hunks: [], isBinary: true }),
  );
  const binaryPaths = new Set(binaries.map(({ path }) => path));
  // Beside its notice, a binary file may have a header with nothing under it.
  const edits = [...shown.filter(({ path, hunks }) => hunks.length > 0 || !binaryPaths.has(path)), ...binaries];
  if (edits.length === 0) throw refuse('The diff holds no file changes. It must be a unified diff, saved as UTF-8.');

  const names = outside.map(({ newFileName }) => newFileName);
  const note = `Not reviewed: ${plural(names.length, 'binary file')} that the diff names outside the tree (${nameSome(names)}).`;
  return { edits, notes: names.length > 0 ? [note] : [] };
}
