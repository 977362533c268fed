import type { Hunk } from '@tribunal/core';
import type { Difference, Snapshots } from './git/snapshots.ts';
import { diffLines } from './line-diff.ts';
import { type ByteString, byteStringOf, bytesOf, encode, unknownLine } from './text.ts';

/** As git writes a name: in quotes, with octal escapes, if it holds anything unusual. */
function quoted(name: string): ByteString {
  const escaped = encode(name).replace(
    /[^ !#-[\]-~]/g,
    (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`,
  );
  return escaped === name ? name : `"${escaped}"`;
}

function formatHunk({ oldStart, newStart, lines }: Hunk): ByteString[] {
  const range = (start: number, mark: string) => {
    const count = lines.filter((line) => line[0] === ' ' || line[0] === mark).length;
    return `${count === 0 ? start - 1 : start},${count}`;
  };
  return [`@@ -${range(oldStart, '-')} +${range(newStart, '+')} @@`, ...lines];
}

/** For a diff target, context must not run into lines that were never shown. */
function withKnownContext(hunk: Hunk): Hunk[] {
  const gap = ` ${encode(unknownLine)}`;
  const hunks: Hunk[] = [{ ...hunk, lines: [] }];
  let { oldStart, newStart } = hunk;
  for (const line of hunk.lines) {
    if (' -'.includes(line.charAt(0))) oldStart++;
    if (' +'.includes(line.charAt(0))) newStart++;
    if (line === gap) hunks.push({ oldStart, newStart, lines: [] });
    else hunks.at(-1)?.lines.push(line);
  }
  return hunks.filter(({ lines }) => lines.some((line) => '+-'.includes(line.charAt(0))));
}

async function filePatch(
  snapshots: Snapshots,
  { path, before, after }: Difference,
  partial: boolean,
): Promise<ByteString[]> {
  const [old, current] = await Promise.all(
    [before, after].map(async (entry) => (entry ? byteStringOf(await snapshots.body(entry.id)) : '')),
  );
  const hunks = diffLines(old ?? '', current ?? '');
  const [left, right] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  const tab = path.includes(' ') ? '\t' : '';
  const ids = `index ${before?.id ?? '0'.repeat(after?.id.length ?? 40)}..${after?.id}`;
  return [
    `diff --git ${left} ${right}`,
    ...(before ? [] : [`new file mode ${after?.mode}`]),
    // A diff target's files are only partly known, so their ids are not those of any real file.
    ...(partial ? [] : [before ? `${ids} ${before.mode}` : ids]),
    ...(hunks.length > 0 ? [before ? `--- ${left}${tab}` : '--- /dev/null', `+++ ${right}${tab}`] : []),
    ...(partial ? hunks.flatMap(withKnownContext) : hunks).flatMap(formatHunk),
  ];
}

/** One patch for `git apply`, from the submitted revision to the fixed one. Fixes only add and edit files. */
export async function patchBetween(
  snapshots: Snapshots,
  base: string,
  fixed: string,
  partial: boolean,
): Promise<Buffer> {
  const lines: ByteString[][] = [];
  for (const difference of await snapshots.differences(base, fixed))
    lines.push(await filePatch(snapshots, difference, partial));
  return bytesOf(
    lines
      .flat()
      .map((line) => `${line}\n`)
      .join(''),
  );
}
