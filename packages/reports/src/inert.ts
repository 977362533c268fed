const spelledOut = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Makes untrusted text safe for a terminal or a CI log. Escapes and bidirectional overrides are spelled out, and
 * what a CI runner would take for a command is broken up.
 */
export function inert(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(/(?![\t\n])[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, spelledOut)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replace(/##(?=(?:vso|teamcity)?\[)/g, '## ');
}

export const inertLine = (text: string): string =>
  inert(text.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space)));
