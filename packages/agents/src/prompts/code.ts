import type { Finding } from '@tribunal/core';
import { displayPath, headingOf, renderFile, rowsOf, rowsOfLine, unknownLine } from '@tribunal/targets';
import type { StepContext } from '../step-context.ts';
import { fenced } from './fence.ts';

export const marginRule =
  'Code has a margin: "12+|" is an added line with its number, "12 |" an unchanged one, "-|" a removed one. A row that starts with "…" continues a long line, and "@@" or "[…]" stands for lines that are left out.';

export const numberedRows = (lines: readonly string[], first = 1): string[] =>
  lines.flatMap((line, index) => (line === unknownLine ? [] : rowsOfLine(`${first + index} |`, line)));

/** The rows around a given one that fit, with a mark wherever some are left out. */
function around(rows: readonly string[], centre: number, bytes: number): string[] {
  let [from, to, used] = [Math.max(centre, 0), Math.max(centre, 0), 0];
  while (used < bytes && (from > 0 || to < rows.length)) {
    if (to < rows.length) used += (rows[to++]?.length ?? 0) + 1;
    if (from > 0) used += (rows[--from]?.length ?? 0) + 1;
  }
  return [...(from > 0 ? ['[…]'] : []), ...rows.slice(from, to), ...(to < rows.length ? ['[…]'] : [])];
}

const rowOfLine = (rows: readonly string[], line: number) => {
  const at = rows.findIndex((row) => Number.parseInt(row, 10) >= line);
  return at < 0 ? rows.length - 1 : at;
};

/** The file of a finding as it stands now: whole if it fits in `bytes`, otherwise the part around the finding. */
async function currentRows(context: StepContext, { path, startLine }: Finding, bytes: number): Promise<string[]> {
  const { lines, blob } = await context.source(path);
  if (blob === null) return ['(not in this revision)'];
  const rows = numberedRows(lines);
  return ['(as it stands now)', ...around(rows, rowOfLine(rows, startLine), bytes)];
}

/** What the submitted change did around a finding. Null for a new file, where it would repeat the file. */
async function submittedChange(
  context: StepContext,
  { path, startLine }: Finding,
  bytes: number,
): Promise<string | null> {
  const { changed } = await context.source(path);
  if (!changed || changed.status === 'added') return null;
  const rows = rowsOf(changed);
  return [headingOf(changed, ['the submitted change']), ...around(rows, rowOfLine(rows, startLine), bytes)].join('\n');
}

/** The code behind some findings, sharing `bytes` between them. A file that fits whole is shown once. `lines` are those shown. */
export async function codeBehind(
  context: StepContext,
  findings: readonly Finding[],
  bytes: number,
  withChange = true,
): Promise<{ text: string; lines: Map<string, Set<number>> }> {
  const share = bytes / findings.length;
  const shown: (string | null)[] = [];
  const lines = new Map<string, Set<number>>();
  for (const finding of findings) {
    if (withChange) shown.push(await submittedChange(context, finding, share / 3));
    const rows = await currentRows(context, finding, withChange ? (share * 2) / 3 : share);
    shown.push([`FILE ${displayPath(finding.path)}`, ...rows].join('\n'));
    const numbers = rows.flatMap((row) => Number.parseInt(row, 10) || []);
    lines.set(finding.path, new Set([...(lines.get(finding.path) ?? []), ...numbers]));
  }
  return { text: [...new Set(shown.filter(Boolean))].join('\n\n'), lines };
}

/** What the fixes so far have changed; null if nothing. */
export async function fixesSoFar(context: StepContext): Promise<string | null> {
  const delta = await context.fixDelta();
  if (delta.length === 0) return null;
  const lead = 'The fix delta: every edit made since the change was submitted. All of them are in place.';
  return `${lead}\n${fenced('fix delta', delta.map(renderFile).join('\n\n'))}`;
}
