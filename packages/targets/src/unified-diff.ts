import { stripVTControlCharacters } from 'node:util';
import { type Hunk, messageOf, Refusal } from '@tribunal/core';
import { parsePatch, type StructuredPatch } from 'diff';
import type { FileEdit } from './changed-file.ts';
import { digestOf } from './digest.ts';
import { binaryReason } from './exclusions.ts';
import { modes, staysInTree } from './git/objects.ts';
import { encode, hasBinaryName } from './text.ts';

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
    if (line.startsWith('@@@ '))
      throw corrupt(index + 1, 'this is a combined diff of a merge; diff against one parent');
    if (/^@@/.test(line) && !/^@@ -\d+(,\d+)? \+\d+(,\d+)? @@/.test(line))
      throw corrupt(index + 1, 'not a hunk header');
    const name = /^Binary files (?:.+) and (.+) differ$/.exec(line)?.[1];
    if (name && name !== '/dev/null' && !hasBinaryName(name.replace(/"$/, ''))) throw withheld(name);
    if (/^Submodule .+ (\w+\.{2,3}\w+|contains )/.test(line)) {
      throw corrupt(index + 1, 'a submodule is only summarised; pass --submodule=short');
    }
    if (/^Only in .+: /.test(line)) throw corrupt(index + 1, 'a file is named but not shown; pass -N to diff');
  }
}

const withheld = (path: string) =>
  refuse(
    `The diff calls "${path}" binary and leaves out its content. Make it with git diff --text, or review the commits.`,
  );

/** Added or removed lines that no hunk header accounts for would reach no reviewer. */
function refuseStrayLines(lines: readonly string[]): void {
  let [old, current, inFile] = [0, 0, false];
  for (const [index, line] of lines.entries()) {
    if (old > 0 || current > 0) {
      if (!/^[+\\]/.test(line)) old--;
      if (!/^[-\\]/.test(line)) current--;
      continue;
    }
    const counts = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/.exec(line);
    if (counts) [old, current, inFile] = [Number(counts[1] ?? 1), Number(counts[2] ?? 1), true];
    else if (line.startsWith('+++ ') && lines[index - 1]?.startsWith('--- ')) inFile = true;
    else if (/^(--- |diff |Index: |From |commit |=== |Property changes)/.test(line)) inFile = false;
    else if (inFile && /^[-+]/.test(line) && line !== '-- ')
      throw corrupt(index + 1, 'this line is outside every hunk');
  }
}

const isAbsent = (name: string | undefined) => name === undefined || name === '/dev/null';

/** Drops prefixes such as a/ and b/, but keeps a first folder that both sides share. */
function pathsOf({ oldFileName: old, newFileName: current, isGit, isRename, isCopy }: StructuredPatch, header: string) {
  const first = (name: string) => name.slice(0, name.indexOf('/') + 1);
  const rest = (name: string) => name.replace(/^[^/]*\/+/, '');
  const [left = '', right = ''] = isAbsent(old) || isAbsent(current) ? [] : [old, current];
  const name = (isAbsent(current) ? old : current) ?? '';
  if (isRename || isCopy) return { path: name.replace(/^b\//, ''), source: left.replace(/^a\//, '') };

  const unprefixed = isGit && header === `diff --git ${name} ${name}`;
  const prefixed = isGit
    ? !unprefixed && left !== name
    : left
      ? first(left) !== first(right) && first(left) !== '' && first(right) !== ''
      : /^[ab]\//.test(name);
  return {
    path: (prefixed || (isGit && isAbsent(current) && !unprefixed) ? rest(name) : name).replace(/^(\.?\/)+/, ''),
  };
}

function editOf(patch: StructuredPatch, section: string): FileEdit {
  const header = section.slice(0, section.indexOf('\n'));
  const { path, source } = pathsOf(patch, header);
  if (!staysInTree(path)) throw refuse(`The diff names "${path}", which is not a path inside a repository.`);
  const binary = patch.isBinary || /^GIT binary patch$/m.test(section);
  if (binary && !hasBinaryName(path) && !patch.isDelete) throw withheld(path);
  const mode = /^index \w+\.\.\w+ (\d{6})$/m.exec(section)?.[1] ?? modes.file;
  const hunks = patch.hunks.map(
    ({ oldStart, newStart, lines }): Hunk => ({ oldStart, newStart, lines: lines.map((line) => encode(line || ' ')) }),
  );
  return {
    path,
    from: patch.isRename ? source : undefined,
    oldMode: patch.isCreate || isAbsent(patch.oldFileName) ? undefined : (patch.oldMode ?? mode),
    newMode: patch.isDelete || isAbsent(patch.newFileName) ? undefined : (patch.newMode ?? mode),
    hunks,
    excluded: binary ? binaryReason : null,
    remarks: patch.isCopy ? [`copied from ${source}`] : [],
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
export function parseUnifiedDiff(diff: string): FileEdit[] {
  const text = normalise(diff);
  const lines = text.split('\n');
  refuseUnshown(lines);
  const patches = parse(text);
  refuseStrayLines(lines);

  const gitSections = text.split(/^(?=diff --git )/m).filter((section) => section.startsWith('diff --git '));
  const edits = patches.flatMap((patch) => {
    const section = patch.isGit ? (gitSections.shift() ?? '') : '';
    if (patch.newFileName !== undefined) return editOf(patch, section);
    if (!patch.isGit && patch.hunks.length === 0) return [];
    const line = lines.findIndex((candidate) => candidate.startsWith(section.split('\n')[0] || '@@')) + 1;
    throw corrupt(line, 'no "---" and "+++" lines name the file');
  });
  if (edits.length > 0) return edits;
  throw refuse('The diff holds no file changes. It must be a unified diff, saved as UTF-8.');
}
