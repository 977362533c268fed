// The output of `git cat-file --batch`.
import { type GitObject, type Limits, Refusal } from '@tribunal/core';
import { gitObject, objectHash, parseTree, stubBytes, stubObject } from './objects.ts';

const header = /^([0-9a-f]{40}|[0-9a-f]{64}) (blob|tree|commit) (\d{1,12})\n$/;
const longestHeader = 100;
const fullBatch = { bytes: 4 * 1024 * 1024, objects: 500 };
/** A file that is only hashed costs little, but an upload must still end. */
const stubDiscount = 10;

const malformed = (problem: string) =>
  new Refusal('malformed', `The upload ${problem}. Send what \`git cat-file --batch\` prints.`);

function readHeader(line: string) {
  const [, id, type, size] = header.exec(line) ?? [];
  if (!id) throw malformed('has a broken object header');
  return { id, type: type as GitObject['type'], size: Number(size) };
}

/** Proves a blob against its id as it passes, and keeps only its start. */
function stubMaker(id: string, size: number) {
  const hash = objectHash('blob', size, id);
  let [start, unread] = [Buffer.alloc(0), size];
  return {
    add(piece: Buffer): void {
      const content = piece.subarray(0, unread);
      unread -= content.length;
      hash.update(content);
      if (start.length < stubBytes) start = Buffer.concat([start, content.subarray(0, stubBytes - start.length)]);
    },
    finish(): GitObject {
      if (hash.digest('hex') !== id) throw malformed(`holds other content than object ${id}`);
      return stubObject(id, size, start);
    },
  };
}

/** Refuses by their headers the objects that are past a limit. */
function uploadMeter({ snapshotBytes, fileBytes }: Limits, withStubs: boolean) {
  const total = { kept: 0, stubbed: 0 };
  return ({ id, type, size }: ReturnType<typeof readHeader>, headerBytes: number): void => {
    if (size > fileBytes && !(withStubs && type === 'blob')) {
      throw new Refusal('too-large', `Object ${id} has ${size} bytes, over limits.fileBytes (${fileBytes}).`);
    }
    total[size > fileBytes ? 'stubbed' : 'kept'] += headerBytes + size + 1;
    if (total.kept + total.stubbed / stubDiscount > snapshotBytes) {
      throw new Refusal('too-large', `The snapshot exceeds limits.snapshotBytes (${snapshotBytes}).`);
    }
  };
}

/**
 * Cuts a stream into batches of whole objects, of which it reads only the headers. With `withStubs`, a file over
 * `limits.fileBytes` comes as a stub, before the batch that holds its tree.
 */
export async function* batchesOf(
  stream: AsyncIterable<Buffer>,
  limits: Limits,
  withStubs: boolean,
): AsyncGenerator<Buffer[] | GitObject> {
  const admit = uploadMeter(limits, withStubs);
  let batch = { pieces: [] as Buffer[], bytes: 0, objects: 0 };
  let stub: ReturnType<typeof stubMaker> | undefined;
  let [line, unread] = ['', 0];
  for await (const piece of stream) {
    for (let at = 0; at < piece.length; ) {
      if (unread === 0) {
        const start = piece.toString('latin1', at, at + longestHeader);
        const length = start.indexOf('\n') + 1 || start.length;
        line += start.slice(0, length);
        at += length;
        if (!line.endsWith('\n') && line.length < longestHeader) continue;
        const object = readHeader(line);
        admit(object, line.length);
        stub = object.size > limits.fileBytes ? stubMaker(object.id, object.size) : undefined;
        if (!stub) {
          batch.pieces.push(Buffer.from(line));
          batch.bytes += object.size;
          batch.objects += 1;
        }
        [line, unread] = ['', object.size + 1];
      }
      const taken = piece.subarray(at, at + unread);
      at += taken.length;
      unread -= taken.length;
      if (stub) stub.add(taken);
      else batch.pieces.push(taken);
      if (unread > 0) continue;
      if (stub) yield stub.finish();
      if (batch.bytes < fullBatch.bytes && batch.objects < fullBatch.objects) continue;
      yield batch.pieces;
      batch = { pieces: [], bytes: 0, objects: 0 };
    }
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
