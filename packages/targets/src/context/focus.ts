// The places in one file that a question is about.
import type { ChangedFile, DiffRow } from '@tribunal/core';
import { diffRowsOf } from '../diff-rows.ts';
import type { Span } from '../parsing/outline.ts';
import { lineSpan } from './code-files.ts';

export interface Focus {
  path: string;
  /** The lines in question. */
  lines: number[];
  /** The lines whose calls matter, if they are others. */
  callsOn?: number[];
  /** Where lines were removed. */
  removals: Span[];
  /** All of the file is new, so no older code calls it. */
  isNew: boolean;
}

const isBlank = ({ text }: DiffRow) => text.trim() === '';

/** The edits in some rows of a file's diff. */
export function focusOf(file: ChangedFile, { from, to }: { from: number; to: number }): Focus {
  const rows = diffRowsOf(file);
  const focus: Focus = { path: file.path, lines: [], removals: [], isNew: file.status === 'added' };
  let last = Math.min(from, rows.length) - 1;
  while (rows[last]?.new === null) last--;
  let above = rows[last];
  let isRemoving = false;
  for (const row of rows.slice(from, to)) {
    if (row.kind === 'added' && row.new !== null && !row.continued && !isBlank(row)) focus.lines.push(row.new);
    if (row.kind === 'removed' && !isRemoving && !isBlank(row)) {
      const line = above?.new ?? 0;
      // What followed a line of code was part of the same block, and may have been its end.
      focus.removals.push(/\w/.test(above?.text ?? '') ? lineSpan(line) : { startLine: line, endLine: line + 1 });
      isRemoving = true;
    }
    if (row.new === null) continue;
    above = row;
    isRemoving = false;
  }
  return focus;
}
