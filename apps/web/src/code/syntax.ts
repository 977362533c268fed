import type { DiffRow } from '@tribunal/core';
import { common, createLowlight } from 'lowlight';

export interface Span {
  text: string;
  className?: string;
}

const lowlight = createLowlight(common);
type Node = ReturnType<typeof lowlight.highlight>['children'][number];

/** Some grammars take quadratic time on a long line, and minified code gains nothing from colour. */
const longestLine = 300;

function spansIn(node: Node, inherited?: string): Span[] {
  if (node.type === 'text') return [{ text: node.value, className: inherited }];
  if (node.type !== 'element') return [];
  return node.children.flatMap((child) => spansIn(child, (node.properties.className as string[]).join(' ')));
}

/** Colours one side of a stretch of rows together, since a comment or a string may span lines. */
function colourSide(language: string, rows: readonly DiffRow[]): [DiffRow, Span[]][] {
  const lines: Span[][] = [[]];
  const tree = lowlight.highlight(language, rows.map(({ text }) => text).join('\n'));
  for (const { text, className } of tree.children.flatMap((node) => spansIn(node))) {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (piece) lines.at(-1)?.push({ text: piece, className });
    }
  }
  return rows.map((row, index) => [row, lines[index] ?? []]);
}

/** The spans of each row that could be coloured. They hold text only, never markup. */
export function colour(path: string, rows: readonly DiffRow[]): Map<DiffRow, Span[]> {
  const language = path.split(/[./]/).at(-1) ?? '';
  if (!/^[a-z+#]{1,10}$/i.test(language) || !lowlight.registered(language)) return new Map();
  const stretches: DiffRow[][] = [[]];
  for (const row of rows) {
    if (row.kind === 'gap' || row.continued || row.text.length > longestLine) stretches.push([]);
    else stretches.at(-1)?.push(row);
  }
  const sides = stretches.flatMap((stretch) => [
    stretch.some(({ kind }) => kind === 'removed') ? stretch.filter((row) => row.old !== null) : [],
    stretch.filter((row) => row.new !== null),
  ]);
  return new Map(sides.flatMap((side) => (side.length > 0 ? colourSide(language, side) : [])));
}
