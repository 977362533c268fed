// A file is UTF-8 unless a BOM or trusted settings say otherwise. Nothing is guessed.
import { type Encodings, Refusal } from '@tribunal/core';
import iconv from 'iconv-lite';
import { patternMatcher } from './patterns.ts';
import { type ByteString, byteStringOf, bytesOf, decode, encode, unknownLine } from './text.ts';

export const utf8 = 'utf-8';

const boms: [ByteString, string][] = [
  ['\xEF\xBB\xBF', utf8],
  ['\xFF\xFE\0\0', 'utf-32le'],
  ['\0\0\xFE\xFF', 'utf-32be'],
  ['\xFF\xFE', 'utf-16le'],
  ['\xFE\xFF', 'utf-16be'],
];

/** In these, ASCII does not stand for itself. */
export const isWide = (name: string): boolean => /^utf-(16|32)/.test(name);

/** Gives each form of Unicode one name. Left without a byte order, the library would guess one. */
function standardName(given: string): string {
  const name = given.trim().toLowerCase();
  const [, bits, order = 'le'] = /^utf[-_ ]?(8|16|32)[-_ ]?(le|be)?(?:[-_ ]?bom)?$/.exec(name) ?? [];
  if (!bits) return name;
  return bits === '8' ? utf8 : `utf-${bits}${order}`;
}

/** The library also knows base64 and UTF-7, in which source would be shown as something else. */
function isUsable(name: string): boolean {
  const sample = 'a + b-c\n';
  return iconv.encodingExists(name) && (isWide(name) || iconv.decode(Buffer.from(sample), name) === sample);
}

/** Settings' `encodings` in the form in which a review keeps them. `field` says where they were written. */
export function checkedEncodings(declared: Record<string, string> | undefined, field: string): Declaration[] {
  return Object.entries(declared ?? {}).map(([pattern, given]) => {
    const name = standardName(given);
    if (isUsable(name)) return [pattern, name];
    const remedy = 'Use a name such as iso-8859-1, windows-1252, shift_jis or utf-16le.';
    throw new Refusal('invalid', `${field}: "${given}" is not a known encoding. ${remedy}`);
  });
}

type Declaration = Encodings['patterns'][number];

const matchers = new WeakMap<Declaration, ReturnType<typeof patternMatcher>>();

export function declaredEncoding(path: string, encodings: Encodings | undefined): string {
  const found = encodings?.patterns.findLast((entry) => {
    const match = matchers.get(entry) ?? patternMatcher([entry[0]]);
    matchers.set(entry, match);
    return match(path) !== undefined;
  });
  return found && !encodings?.converted.includes(path) ? found[1] : utf8;
}

export const encodingOf = (path: string, content: ByteString, encodings: Encodings | undefined): string =>
  boms.find(([bom]) => content.startsWith(bom))?.[1] ?? declaredEncoding(path, encodings);

export const inEncoding = (text: string, name: string): ByteString =>
  byteStringOf(iconv.encode(text, name as iconv.Encoding));

const gap = `${encode(unknownLine)}\n`;

/** The lines that a diff does not show are marked alike in every encoding that a diff can have. */
const aroundGaps = (content: ByteString, name: string, convert: (piece: ByteString) => ByteString) =>
  isWide(name) ? convert(content) : content.split(gap).map(convert).join(gap);

const read = (content: ByteString, name: string) =>
  aroundGaps(content, name, (piece) =>
    encode(iconv.decode(bytesOf(piece), name as iconv.Encoding, { stripBOM: false })),
  );

const write = (text: ByteString, name: string) => aroundGaps(text, name, (piece) => inEncoding(decode(piece), name));

/** Null if the content is not text in that encoding. The library replaces what does not fit, so the way back is checked. */
export function toUtf8(content: ByteString, name: string): ByteString | null {
  if (name === utf8) return content;
  if (!isWide(name) && content.includes('\0')) return null;
  const text = read(content, name);
  return write(text, name) === content ? text : null;
}

/** Null if the encoding lacks one of the characters. */
export function fromUtf8(text: ByteString, name: string): ByteString | null {
  if (name === utf8) return text;
  const content = write(text, name);
  return read(content, name) === text ? content : null;
}
