// biome-ignore-all lint/suspicious/noArrayIndexKey: rows and spans are known by their place, and never move.
import { useQuery } from '@tanstack/react-query';
import { type DiffRow, isQuoted, type ReviewFinding, spellOutControls } from '@tribunal/core';
import { Fragment, type ReactNode, useMemo } from 'react';

const marks = { added: '+', removed: '−', context: '', remark: '', gap: '' };

/** The grammars are large, so they load after the code is on the screen. */
function useSyntaxColours(path: string, rows: readonly DiffRow[]) {
  const { data: colour } = useQuery({
    queryKey: ['syntax'],
    queryFn: async () => (await import('./syntax.ts')).colour,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return useMemo(() => colour?.(path, rows), [colour, path, rows]);
}

interface RowsProps {
  path: string;
  rows: readonly DiffRow[];
  /** Their lines are highlighted. Worst first. */
  findings: readonly ReviewFinding[];
  /** What to show below a row, given its index. */
  below?(index: number): ReactNode;
}

/** Spells out control characters, since a bidirectional override could make code look other than it runs. */
const asWritten = (row: DiffRow): DiffRow => ({ ...row, text: spellOutControls(row.text.replace(/\r$/, '')) });

export function Rows({ path, rows: given, findings, below }: RowsProps) {
  const rows = useMemo(() => given.map(asWritten), [given]);
  const colours = useSyntaxColours(path, rows);
  return (
    <div className="code">
      {rows.map((row, index) => (
        <Fragment key={index}>
          <div className={`row ${row.kind}`} data-tone={findings.find((finding) => isQuoted(row, finding))?.severity}>
            <span className="number">{!row.continued && row.old}</span>
            <span className="number">{!row.continued && row.new}</span>
            <span className="mark">{row.kind === 'gap' ? '⋯' : marks[row.kind]}</span>
            <code>
              {colours?.get(row)?.map(({ text, className }, at) => (
                <span key={at} className={className}>
                  {text}
                </span>
              )) ?? row.text}
            </code>
          </div>
          {below?.(index)}
        </Fragment>
      ))}
    </div>
  );
}
