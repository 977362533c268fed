import { basename } from 'node:path/posix';
import { modes } from './git/objects.ts';
import { type ByteString, extensionOf } from './text.ts';

const words = (list: string) => new Set(list.trim().split(/\s+/));

/** Languages whose own tools read UTF-16 as such. */
const readingUtf16 = words('bas c cpp cs cxx fs h hpp htm html ps1 psd1 psm1 rc sql vb vbs');

const readingBytes = words(`
  asm asp aspx astro awk bash bat bzl cc cfm cgi cjs clj cljs cmake cmd coffee cr csh cshtml css cts cu d dart ejs el erb
  erl ex exs f f90 fish gd go gradle groovy hcl hh hs inc ino ipynb java jl js jsp jsx ksh kt kts less lisp lua m mjs mk ml
  mm mts nim nix pas php phtml pl pm py pyw pyx r rake rb rkt rs s sass scala scm scss sh sol svelte swift tcl tf ts tsx v
  vim vue zig zsh
`);

/**
 * Whether a file is meant to be run or compiled. Less of such a file passes for data. A language that is missing here
 * loses only that: text is shown under any name.
 */
export function isSource(path: string, start: ByteString = '', mode = modes.file): boolean {
  const extension = extensionOf(path);
  return (
    readingBytes.has(extension) ||
    readingUtf16.has(extension) ||
    /^(\.\w+|\w+file)$/i.test(basename(path)) ||
    mode === modes.executable ||
    /^(#!|<\?php)/.test(start)
  );
}

/** Whether whatever runs the file would pass over a BOM of UTF-16, and take the bytes for ASCII. */
export const isRunAsBytes = (path: string): boolean =>
  extensionOf(path) === '' || (isSource(path) && !readingUtf16.has(extensionOf(path)));
