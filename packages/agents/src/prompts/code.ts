import type { Finding } from '@tribunal/core';
import { displayPath, headingOf, renderFile, rowsOf, rowsOfLine, unknownLine } from '@tribunal/targets';
import type { StepContext } from '../step-context.ts';
import { fenced } from './fence.ts';

export const marginRule =
  'Code has a margin: "12+|" is an added line with its number, "12 |" an unchanged one, "-|" a removed one. A row that starts with "…" continues a long line, and "@@" or "[…]" stands for lines that are left out.';

export const numberedRows = (lines: readonly string[], first = 1): string[] =>
  lines.flatMap((line, index) => (line === unknownLine ? [] : rowsOfLine(`${first + index} |`, line)));

const rowOfLine = (rows: readonly string[], line: number) => {
  const at = rows.findIndex((row) => Number.parseInt(row, 10) >= line);
  return at < 0 ? rows.length - 1 : at;
};

/** About `bytes` of the rows around each of some findings, each row once, with a mark wherever some are left out. */
function around(rows: readonly string[], findings: readonly Finding[], bytes: number): string[] {
  const kept = new Set<number>();
  for (const { startLine } of findings) {
    const centre = Math.max(rowOfLine(rows, startLine), 0);
    for (let [from, to, used] = [centre, centre, 0]; used < bytes && (from > 0 || to < rows.length); ) {
      for (const index of [...(to < rows.length ? [to++] : []), ...(from > 0 ? [--from] : [])]) {
        used += (rows[index]?.length ?? 0) + 1;
        kept.add(index);
      }
    }
  }
  return rows.flatMap((row, index) => (kept.has(index) ? row : index === 0 || kept.has(index - 1) ? '[…]' : []));
}

/** The code behind some findings, which share `bytes`. A file that fits is shown whole. `lines` are those shown. */
export async function codeBehind(
  context: StepContext,
  findings: readonly Finding[],
  bytes: number,
  withChange = true,
): Promise<{ text: string; lines: Map<string, Set<number>> }> {
  const share = bytes / findings.length;
  const shown: string[] = [];
  const lines = new Map<string, Set<number>>();
  for (const path of new Set(findings.map((finding) => finding.path))) {
    const here = findings.filter((finding) => finding.path === path);
    const { changed, blob, lines: source } = await context.source(path);
    // For a new file, the change would repeat the file.
    if (withChange && changed && changed.status !== 'added') {
      shown.push(
        [headingOf(changed, ['the submitted change']), ...around(rowsOf(changed), here, share / 3)].join('\n'),
      );
    }
    const rows = around(numberedRows(source), here, withChange ? (share * 2) / 3 : share);
    shown.push(
      [`FILE ${displayPath(path)}`, blob === null ? '(not in this revision)' : '(as it stands now)', ...rows].join(
        '\n',
      ),
    );
    lines.set(path, new Set(rows.flatMap((row) => Number.parseInt(row, 10) || [])));
  }
  return { text: shown.join('\n\n'), lines };
}

/** What the fixes so far have changed; null if nothing. */
export async function fixesSoFar(context: StepContext): Promise<string | null> {
  const delta = await context.fixDelta();
  if (delta.length === 0) return null;
  const lead = 'The fix delta: every edit made since the change was submitted. All of them are in place.';
  return `${lead}\n${fenced('fix delta', delta.map(renderFile).join('\n\n'))}`;
}
