import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export class SearchFailure extends Error {}

export async function ripgrep({ folder, files, pattern }, _signal, take) {
  for (const file of files) {
    for (const { 0: text, index: offset } of readFileSync(join(folder, file), 'latin1').matchAll(/.+/g)) {
      if (pattern.texts.some((wanted) => text.includes(wanted))) take({ file, offset, text });
    }
  }
}
