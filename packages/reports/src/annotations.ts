import type { Review } from '@tribunal/core';
import { type Diagnostic, diagnosticsOf } from './diagnostics.ts';
import { clip } from './fitting.ts';
import { inert, inertLine } from './inert.ts';

const commands = { error: 'error', warning: 'warning', note: 'notice' };

const asMessage = (text: string) => inert(text).replace(/[%\n]/g, encodeURIComponent);
const asProperty = (text: string) => inertLine(text).replace(/[%:,]/g, encodeURIComponent);

function annotation({ rule, level, path, lines, title, message, details }: Diagnostic): string {
  const properties = [
    rule !== 'gate' && `file=${asProperty(path)}`,
    lines && `line=${lines.start},endLine=${lines.end}`,
    `title=${asProperty(clip(title, 200))}`,
  ];
  return `::${commands[level]} ${properties.filter(Boolean).join(',')}::${asMessage([message, ...details].join('\n'))}\n`;
}

/** GitHub Actions' workflow commands, one line for each annotation. */
export const annotationsReport = (review: Review): string => diagnosticsOf(review).map(annotation).join('');
