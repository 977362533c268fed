import { fileURLToPath } from 'node:url';

export const parserProgram = fileURLToPath(new URL('../../dist/parser.js', import.meta.url));

/** Lines of code that differ from each other, and call nothing. */
export const filler = (name, count, indent = '  ') =>
  Array.from({ length: count }, (_, line) => `${indent}${name}${line} = ${line};\n`).join('');
