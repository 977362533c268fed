// The one way from a file's bytes to text, for diffs, tools, quotes and edits.
import { isUtf8 } from 'node:buffer';
import type { Encodings } from '@tribunal/core';
import { encodingOf, fromUtf8, inEncoding, isWide, toUtf8, utf8 } from './encodings.ts';
import { type FileKind, isRunAsBytes, kindOf } from './file-kinds.ts';
import { shorten } from './shortening.ts';
import {
  type ByteString,
  byteStringOf,
  bytesOf,
  displayLine,
  linesOf,
  replaceStrayBytes,
  spellByte,
  spelled,
} from './text.ts';

export interface DecodedFile {
  /** In UTF-8, or as the file has it if it could not be decoded. */
  text: ByteString;
  /** What it was decoded from. */
  encoding: string;
  /** What it was declared to be, if it is not that. */
  misdeclared?: string;
}

export function decodeFile(path: string, body: Uint8Array, encodings: Encodings | undefined): DecodedFile {
  const content = byteStringOf(body);
  const encoding = encodingOf(path, content, encodings);
  const text = toUtf8(content, encoding);
  return text === null ? { text: content, encoding: utf8, misdeclared: encoding } : { text, encoding };
}

/** A file's bytes in UTF-8, for a program to read. Most files are that already, and are not copied. */
export function utf8Of(path: string, body: Buffer, encodings: Encodings | undefined): Buffer {
  const isPlain = encodingOf(path, body.toString('latin1', 0, 4), encodings) === utf8;
  return isPlain ? body : bytesOf(decodeFile(path, body, encodings).text);
}

/** A whole document, such as rules or settings. */
export const textOf = (path: string, body: Uint8Array, encodings?: Encodings): string =>
  spelled(decodeFile(path, body, encodings).text).replace(/^\uFEFF/, '');

/** Kana are left aside: every other byte of theirs is "0". */
const mayBeAscii = /(?![\u3000-\u30FF\uFEFF])[\u0100-\uFFFF]/g;

/**
 * Two bytes of ASCII make one Chinese character in UTF-16, so a BOM could disguise a script. A line that reads as text
 * byte by byte is therefore shown in that way too.
 */
function byteReading(path: string, line: string, encoding: string): string | null {
  const bytesIn = (text: string) => inEncoding(text, encoding).replaceAll('\0', '');
  const suspects = (line.match(mayBeAscii) ?? []).join('');
  const readsAsText = isRunAsBytes(path) ? /[\n\r -~]/ : /[\n\r -~]{10}/;
  if (suspects === '' || !readsAsText.test(bytesIn(suspects))) return null;
  return displayLine(spelled(bytesIn(line))).replaceAll('\n', '\\n');
}

/** One line of a decoded file, as models and people see it. */
export function showLine(path: string, line: ByteString, encoding: string): string {
  const text = spelled(line);
  const bytes = isWide(encoding) ? byteReading(path, text, encoding) : null;
  return bytes === null ? displayLine(text) : `${displayLine(text)} [byte by byte: ${bytes}]`;
}

const shownLines = (path: string, text: ByteString, kind: FileKind, encoding: string) =>
  linesOf(shorten(text, kind).text).map((line) => showLine(path, line, encoding));

/**
 * A file of a revision as seats see it: decoded, with stray bytes spelled and data shortened. A line that is left out is
 * `unknownLine`. `encodings` are those of the review's target.
 */
export function sourceLines(path: string, body: Uint8Array | undefined, encodings: Encodings | undefined): string[] {
  if (!body) return [];
  const { text, encoding } = decodeFile(path, body, encodings);
  return shownLines(path, text, kindOf(path, text), encoding);
}

/** As `sourceLines`, for a part of what `utf8Of` gives. The whole file says what kind it is, and what it was decoded from. */
export function linesOfPart(path: string, body: Buffer, part: Buffer, encodings: Encodings | undefined): string[] {
  const start = body.toString('latin1', 0, 8);
  return shownLines(path, byteStringOf(part), kindOf(path, start), encodingOf(path, start, encodings));
}

export interface EditableFile {
  /** In UTF-8, with stray bytes spelled as seats see them. */
  content: ByteString;
  /** The bytes of the edited file, in its own encoding; or why it cannot be written. */
  save(edited: ByteString): Buffer | string;
}

const beyondAsciiIn = (text: ByteString) => text.replace(/[^\x80-\xFF]+/g, '').length;

/** With no encoding declared, a fix can keep, move and remove the bytes that are there, and add ASCII. */
function withStrayBytes(text: ByteString): EditableFile {
  // Where the file itself holds `\xE4`, those four characters mean themselves.
  const spelling = /\\x[89A-F][\dA-F]/g;
  const literal = new Set(text.match(spelling));
  const content = replaceStrayBytes(text, (byte) => (literal.has(spellByte(byte)) ? byte : spellByte(byte)));
  const byteFor = (found: string) => String.fromCharCode(Number.parseInt(found.slice(2), 16));
  return {
    content,
    save: (edited) =>
      beyondAsciiIn(edited) > beyondAsciiIn(content)
        ? 'the file is not UTF-8 and `encodings` does not say what it is, so add only ASCII'
        : bytesOf(edited.replace(spelling, (found) => (literal.has(found) ? found : byteFor(found)))),
  };
}

export function editableFile(path: string, body: Uint8Array, encodings: Encodings | undefined): EditableFile {
  const { text, encoding, misdeclared } = decodeFile(path, body, encodings);
  if (misdeclared && isWide(misdeclared)) return { content: text, save: () => `the file is not valid ${misdeclared}` };
  if (misdeclared || !isUtf8(bytesOf(text))) return withStrayBytes(text);
  const bom = encoding !== utf8 && text.startsWith('\xEF\xBB\xBF') ? text.slice(0, 3) : '';
  return {
    content: text.slice(bom.length),
    save(edited) {
      const content = fromUtf8(bom + edited, encoding);
      return content === null ? `the file is in ${encoding}, which lacks a character of \`replace\`` : bytesOf(content);
    },
  };
}
