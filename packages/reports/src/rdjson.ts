import type { Review } from '@tribunal/core';
import { diagnosticsOf, headlineOf } from './diagnostics.ts';
import { inertJson } from './inert.ts';
import { markdownText } from './markdown-text.ts';

const severities = { error: 'ERROR', warning: 'WARNING', note: 'INFO' };

/** reviewdog's format. It posts messages as comments, so they are Markdown. */
export const rdjsonReport = (review: Review): string =>
  inertJson({
    source: { name: 'tribunal' },
    diagnostics: diagnosticsOf(review).map((diagnostic) => {
      const { rule, level, path, lines, details, url } = diagnostic;
      return {
        message: [headlineOf(diagnostic), ...details].map(markdownText).join('\n\n'),
        location: { path, ...(lines && { range: { start: { line: lines.start }, end: { line: lines.end } } }) },
        severity: severities[level],
        code: { value: rule, ...(url && { url }) },
      };
    }),
  });
