import * as z from 'zod';
import { ChangedFile } from '../review/change.ts';

export const DiffSource = z
  .enum(['change', 'patch'])
  .describe('change: what was submitted. patch: what the fixes have made of it');
export type DiffSource = z.infer<typeof DiffSource>;

export const DiffFile = ChangedFile.pick({ path: true, status: true, remarks: true, excluded: true }).extend({
  additions: z.number(),
  deletions: z.number(),
});
export type DiffFile = z.infer<typeof DiffFile>;

export const DiffRow = z.object({
  kind: z.enum(['added', 'removed', 'context', 'remark', 'gap']),
  old: z.number().nullable(),
  new: z.number().nullable(),
  text: z.string(),
  continued: z.boolean().describe('A long line takes several rows, and this is not its first'),
});
export type DiffRow = z.infer<typeof DiffRow>;

export const diffPieceRows = 400;

export const DiffPiece = z.object({
  rows: z.array(DiffRow),
  offset: z.number(),
  total: z.number().describe('The rows of the whole file'),
});
export type DiffPiece = z.infer<typeof DiffPiece>;

export const Excerpt = z.object({
  round: z.number().describe('The revision that holds the lines: 0 is the submitted one, otherwise a fix round'),
  rows: z.array(DiffRow).describe('Empty if no revision of this review holds the quoted lines'),
  omitted: z.number().describe('Rows left off the end of a long excerpt'),
  offset: z.number().nullable().describe("The row of that revision's diff at which the lines begin, if it shows them"),
});
export type Excerpt = z.infer<typeof Excerpt>;

/** Whether a row is one of the lines that a finding quotes. */
export function isQuoted(row: DiffRow, place: { side: 'old' | 'new'; startLine: number; endLine: number }): boolean {
  const line = row[place.side];
  return line !== null && line >= place.startLine && line <= place.endLine;
}
