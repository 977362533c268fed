// Turns the indentation that a model wrote into the file's own.
import { countBy, maxBy, minBy } from 'es-toolkit';

/** One line's indentation, as the model wrote it and as the file has it. */
export interface Pair {
  written: string;
  own: string;
}

const tabWidth = 4;
const widthOf = (indentation: string) => indentation.replaceAll('\t', ' '.repeat(tabWidth)).length;
const indentationsOf = (text: string): string[] => text.match(/^[ \t]*(?=[^ \t\n])/gm) ?? [];

/** What the file most often adds for a deeper line. One space is no step: it aligns a comment. */
function stepOf(text: string): string | undefined {
  const steps = indentationsOf(text).flatMap((indentation, index, all) => {
    const above = all[index - 1] ?? indentation;
    const step = indentation.startsWith(above) ? indentation.slice(above.length) : '';
    return step === '' || step === ' ' ? [] : step.startsWith('\t') ? '\t' : step;
  });
  return maxBy(Object.entries(countBy(steps, (step) => step)), ([, count]) => count)?.[0];
}

/** The narrowest step between some indentations. */
function stepWidthOf(indentations: readonly string[]): number {
  const widths = [...new Set(indentations.map(widthOf))].sort((a, b) => a - b);
  const steps = widths.map((width, index) => width - (widths[index - 1] ?? width)).filter((step) => step > 1);
  const narrowest = minBy(steps, (step) => step) ?? tabWidth;
  return narrowest > 2 * tabWidth ? tabWidth : narrowest;
}

/**
 * Returns the file's indentation for one that `replace` has, or undefined if the pairs give it more than one.
 * `first` is the indentation of the line at which the edit begins.
 */
export function indentationIn(
  text: string,
  pairs: readonly Pair[],
  first: string,
  replace: string,
): (written: string) => string | undefined {
  const later = indentationsOf(replace.slice(replace.indexOf('\n') + 1));
  // With nothing to compare, lines count from the first if one of them has no indentation, and else from the file's edge.
  const known = pairs.length > 0 ? pairs : [{ written: later.includes('') ? '' : first, own: first }];
  if (known.every(({ written, own }) => written === own) && pairs.length > 0) return (written) => written;

  const byWidth = new Map<number, string | undefined>();
  for (const { written, own } of known) {
    const width = widthOf(written);
    byWidth.set(width, byWidth.has(width) && byWidth.get(width) !== own ? undefined : own);
  }
  const widths = [...byWidth.keys()];
  const writtenStep = stepWidthOf([...pairs.map(({ written }) => written), ...later]);
  const step = known.some(({ own }) => own.includes('\t')) ? '\t' : (stepOf(text) ?? ' '.repeat(writtenStep));

  return (written) => {
    const width = widthOf(written);
    const nearest = byWidth.has(width) ? width : (minBy(widths, (other) => Math.abs(other - width)) ?? 0);
    const base = byWidth.get(nearest);
    if (base === undefined) return undefined;
    const levels = Math.floor((width - nearest) / writtenStep);
    const rest = ' '.repeat(width - nearest - levels * writtenStep);
    if (levels >= 0) return base + step.repeat(levels) + rest;
    return base.length < -levels * step.length ? undefined : base.slice(-levels * step.length) + rest;
  };
}
