import type { Anchor } from '@tribunal/core';
import type { CommentLine, FilePatch, InlineComment } from './forge.ts';

function hunksOf(patch: string): CommentLine[][] {
  const hunks: CommentLine[][] = [];
  const next = { old: 0, new: 0 };
  for (const line of patch.split('\n')) {
    const header = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
    if (header) {
      hunks.push([]);
      Object.assign(next, { old: Number(header[1]), new: Number(header[2]) });
    } else if (/^[-+ ]/.test(line)) {
      hunks.at(-1)?.push({ ...(line[0] !== '+' && { old: next.old++ }), ...(line[0] !== '-' && { new: next.new++ }) });
    }
  }
  return hunks;
}

/** The part of a finding's lines that the forge's own diff shows, within one hunk. Null if it shows none of them. */
export function placeIn(
  patches: readonly FilePatch[],
  { path, side, startLine, endLine }: Pick<Anchor, 'path' | 'side' | 'startLine' | 'endLine'>,
): Omit<InlineComment, 'body'> | null {
  const file = patches.find((candidate) => candidate.path === path);
  if (!file) return null;
  for (const hunk of hunksOf(file.patch)) {
    // A comment on the old side can only be put on a removed line.
    const onSide = hunk.filter((line) => (side === 'new') === (line.new !== undefined));
    const shown = onSide.filter((line) => Number(line[side]) >= startLine && Number(line[side]) <= endLine);
    const [first, last] = [shown[0], shown.at(-1)];
    if (first && last) return { path, oldPath: file.oldPath, side, first, last };
  }
  return null;
}
