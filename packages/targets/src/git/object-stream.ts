import { type GitObject, type Limits, Refusal } from '@tribunal/core';
import { gitObject, parseTree } from './objects.ts';

const header = /^([0-9a-f]{40}|[0-9a-f]{64}) (blob|tree|commit) (\d{1,12})$/;
const longestHeader = 100;
const batchBytes = 4 * 1024 * 1024;

const malformed = (problem: string) =>
  new Refusal('malformed', `The upload ${problem}. Send what \`git cat-file --batch\` prints.`);

/** Reads the output of `git cat-file --batch`, and proves each object against its id. */
async function* readObjects(stream: AsyncIterable<Buffer>, limits: Limits): AsyncGenerator<GitObject> {
  let pieces: Buffer[] = [];
  let held = 0;
  let needed = 1;
  let total = 0;
  for await (const piece of stream) {
    total += piece.length;
    if (total > limits.snapshotBytes) {
      throw new Refusal('too-large', `The snapshot exceeds limits.snapshotBytes (${limits.snapshotBytes}).`);
    }
    pieces.push(piece);
    held += piece.length;
    if (held < needed) continue;

    let rest = Buffer.concat(pieces);
    for (;;) {
      const end = rest.subarray(0, longestHeader).indexOf('\n');
      needed = rest.length + 1;
      if (end < 0 && rest.length < longestHeader) break;
      const [, id, type, size] = header.exec(rest.toString('latin1', 0, end)) ?? [];
      if (!id) throw malformed('has a broken object header');
      if (Number(size) > limits.fileBytes) {
        throw new Refusal('too-large', `Object ${id} has ${size} bytes, over limits.fileBytes (${limits.fileBytes}).`);
      }
      needed = end + Number(size) + 2;
      if (rest.length < needed) break;
      const object = gitObject(type as GitObject['type'], rest.subarray(end + 1, needed - 1), id);
      if (object.id !== id) throw malformed(`holds other content than object ${id}`);
      if (object.type === 'tree') parseTree(object);
      yield object;
      rest = rest.subarray(needed);
    }
    [pieces, held] = [[rest], rest.length];
  }
  if (held > 0) throw malformed('ends in the middle of an object');
}

/** Stores an upload in bounded memory, and returns how many objects it held. */
export async function storeObjects(
  stream: AsyncIterable<Buffer>,
  store: { put(objects: readonly GitObject[]): Promise<void> },
  limits: Limits,
): Promise<number> {
  let batch: GitObject[] = [];
  let bytes = 0;
  let count = 0;
  for await (const object of readObjects(stream, limits)) {
    batch.push(object);
    bytes += object.body.length;
    count += 1;
    if (bytes < batchBytes && batch.length < 500) continue;
    await store.put(batch);
    [batch, bytes] = [[], 0];
  }
  await store.put(batch);
  return count;
}
