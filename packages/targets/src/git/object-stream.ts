// The output of `git cat-file --batch`.
import { type GitObject, type Limits, Refusal } from '@tribunal/core';
import { gitObject, parseTree } from './objects.ts';

const header = /^([0-9a-f]{40}|[0-9a-f]{64}) (blob|tree|commit) (\d{1,12})\n$/;
const longestHeader = 100;
const fullBatch = { bytes: 4 * 1024 * 1024, objects: 500 };

const malformed = (problem: string) =>
  new Refusal('malformed', `The upload ${problem}. Send what \`git cat-file --batch\` prints.`);

function readHeader(line: string) {
  const [, id, type, size] = header.exec(line) ?? [];
  if (!id) throw malformed('has a broken object header');
  return { id, type: type as GitObject['type'], size: Number(size) };
}

/** Cuts a stream into batches of whole objects. It reads only their headers, and refuses by those what is too large. */
export async function* batchesOf(stream: AsyncIterable<Buffer>, limits: Limits): AsyncGenerator<Buffer[]> {
  let batch = { pieces: [] as Buffer[], bytes: 0, objects: 0 };
  let [line, unread, total] = ['', 0, 0];
  for await (const piece of stream) {
    total += piece.length;
    if (total > limits.snapshotBytes) {
      throw new Refusal('too-large', `The snapshot exceeds limits.snapshotBytes (${limits.snapshotBytes}).`);
    }
    let from = 0;
    for (let at = 0; at < piece.length; ) {
      if (unread === 0) {
        const start = piece.toString('latin1', at, at + longestHeader);
        const length = start.indexOf('\n') + 1 || start.length;
        line += start.slice(0, length);
        at += length;
        if (!line.endsWith('\n') && line.length < longestHeader) continue;
        const { id, size } = readHeader(line);
        if (size > limits.fileBytes) {
          throw new Refusal(
            'too-large',
            `Object ${id} has ${size} bytes, over limits.fileBytes (${limits.fileBytes}).`,
          );
        }
        [line, unread] = ['', size + 1];
        batch.bytes += size;
        batch.objects += 1;
      }
      const taken = Math.min(unread, piece.length - at);
      at += taken;
      unread -= taken;
      if (unread > 0 || (batch.bytes < fullBatch.bytes && batch.objects < fullBatch.objects)) continue;
      yield [...batch.pieces, piece.subarray(from, at)];
      [batch, from] = [{ pieces: [], bytes: 0, objects: 0 }, at];
    }
    batch.pieces.push(piece.subarray(from));
  }
  if (line !== '' || unread > 0) throw malformed('ends in the middle of an object');
  if (batch.objects > 0) yield batch.pieces;
}

/** The objects of one batch, each proved against its id. */
export function objectsIn(batch: Buffer): GitObject[] {
  const objects: GitObject[] = [];
  for (let at = 0; at < batch.length; ) {
    const start = batch.indexOf('\n', at) + 1;
    const { id, type, size } = readHeader(batch.toString('latin1', at, start));
    const object = gitObject(type, batch.subarray(start, start + size), id);
    if (object.id !== id) throw malformed(`holds other content than object ${id}`);
    if (type === 'tree') parseTree(object);
    objects.push(object);
    at = start + size + 1;
  }
  return objects;
}
