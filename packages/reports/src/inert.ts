import { spellOutControls } from '@tribunal/core';

/** Runners obey these anywhere in a line. */
const runnerCommand = /##(?=(?:vso|teamcity)?\[)/g;

/**
 * Makes untrusted text safe for a terminal or a CI log. Escapes and bidirectional overrides are spelled out, and
 * what a CI runner would take for a command is broken up.
 */
export function inert(text: string): string {
  return spellOutControls(text.replaceAll('\r\n', '\n'))
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replace(runnerCommand, '## ');
}

export const inertLine = (text: string): string =>
  inert(text.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space)));

/** The same value to a parser, and as harmless in a terminal or a CI log as `inert` text. */
export const inertJson = (value: unknown): string =>
  `${spellOutControls(JSON.stringify(value, null, 2)).replace(runnerCommand, '#\\u0023')}\n`;
