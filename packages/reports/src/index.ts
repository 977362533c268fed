import type { Review } from '@tribunal/core';
import { markdownReport } from './markdown.ts';
import { type TerminalOptions, terminalReport } from './terminal.ts';

export { inert, inertLine } from './inert.ts';
export { findingComment, type MarkdownOptions, markdownReport } from './markdown.ts';
export { markdownCode, markdownText } from './markdown-text.ts';
export { slackMessage } from './slack.ts';
export { table, terminalList } from './terminal.ts';
export { gateLabel } from './wording.ts';

interface Format {
  contentType: string;
  extension: string;
  render(review: Review, options?: TerminalOptions): string;
}

export const formats = {
  text: { contentType: 'text/plain; charset=utf-8', extension: 'txt', render: terminalReport },
  json: {
    contentType: 'application/json',
    extension: 'json',
    render: (review) => `${JSON.stringify(review, null, 2)}\n`,
  },
  markdown: {
    contentType: 'text/markdown; charset=utf-8',
    extension: 'md',
    render: (review) => markdownReport(review),
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;
export const formatNames = Object.keys(formats) as [FormatName, ...FormatName[]];
