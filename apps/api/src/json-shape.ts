import { type Limits, Refusal } from '@tribunal/core';

const deepest = 32;
/** Beside the files: a request's own objects and its `companions`, and the ids of one question about objects. */
const spare = { objects: 1_100, values: 60_000 };

const [quote, backslash, comma, openObject, closeObject, openList, closeList] = Buffer.from('"\\,{}[]');

/** Counts what a JSON text holds as it arrives, since parsing takes time and memory by that and not by its length. */
export class JsonShape {
  values = 0;
  #objects = 0;
  #depth = 0;
  #inString = false;
  #isEscaped = false;

  constructor(private readonly limits: Pick<Limits, 'changedFiles'>) {}

  /** Refuses a text that holds more than any request may. */
  read(piece: Buffer): void {
    let deepestHere = 0;
    for (let at = 0; at < piece.length; at++) {
      const byte = piece[at];
      if (this.#isEscaped) this.#isEscaped = false;
      else if (byte === quote) this.#inString = !this.#inString;
      else if (this.#inString) this.#isEscaped = byte === backslash;
      else if (byte === comma) this.values++;
      else if (byte === closeObject || byte === closeList) this.#depth--;
      else if (byte === openObject || byte === openList) {
        this.values++;
        this.#objects += Number(byte === openObject);
        deepestHere = Math.max(deepestHere, ++this.#depth);
      }
    }
    const excess = this.#excess(deepestHere);
    if (excess) throw new Refusal('too-large', `The body ${excess}.`, 'body');
  }

  #excess(depth: number): string | null {
    const { changedFiles } = this.limits;
    const [objects, values] = [changedFiles + spare.objects, 3 * changedFiles + spare.values];
    const rule = `A change may have ${changedFiles} files (limits.changedFiles)`;
    if (depth > deepest) return `is nested too deeply. The limit is ${deepest} levels`;
    if (this.#objects > objects) return `holds more than ${objects} objects. ${rule}`;
    return this.values > values ? `holds more than ${values} values. ${rule}` : null;
  }
}
