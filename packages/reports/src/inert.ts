const hidden = /(?![\t\n])[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
/** Runners obey these anywhere in a line. */
const runnerCommand = /##(?=(?:vso|teamcity)?\[)/g;

const spelledOut = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Makes untrusted text safe for a terminal or a CI log. Escapes and bidirectional overrides are spelled out, and
 * what a CI runner would take for a command is broken up.
 */
export function inert(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(hidden, spelledOut)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replace(runnerCommand, '## ');
}

export const inertLine = (text: string): string =>
  inert(text.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space)));

/** The same value to a parser, and as harmless in a terminal or a CI log as `inert` text. */
export const inertJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2)
    .replace(hidden, spelledOut)
    .replace(runnerCommand, `#${spelledOut('#')}`)}\n`;
