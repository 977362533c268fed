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

const textFormats = words(`
  adoc cfg cnf conf csproj env in ini json json5 jsonc md mdx plist properties props proto rst service svg targets tfvars
  toml txt xml yaml yml
`);

/**
 * What a file is for: to be run or compiled, to be read as settings or prose, or anything else. The further to the front,
 * the less of it passes for data. A format that is missing here loses only that, since text is shown under any name.
 */
export type FileKind = 'source' | 'text' | 'other';

export function kindOf(path: string, start: ByteString = '', mode = modes.file): FileKind {
  const extension = extensionOf(path);
  const isSource =
    readingBytes.has(extension) ||
    readingUtf16.has(extension) ||
    /^(\.\w+|\w+file)$/i.test(basename(path)) ||
    mode === modes.executable ||
    mode === modes.link ||
    /^(#!|<\?php)/.test(start);
  return isSource ? 'source' : textFormats.has(extension) ? 'text' : 'other';
}

/** Whether whatever runs the file would pass over a BOM of UTF-16, and take the bytes for ASCII. */
export const isRunAsBytes = (path: string): boolean =>
  extensionOf(path) === '' || (kindOf(path) === 'source' && !readingUtf16.has(extensionOf(path)));
