import { batchesOf, objectsIn } from '@tribunal/targets';
import { asBytes, type Bytes, readBytes } from '../jobs/bytes.ts';
import type { JobScope, Service } from '../service.ts';

export async function storeBatch({ store }: Service, project: string, batch: Bytes): Promise<number> {
  const objects = objectsIn(await readBytes(batch));
  await store.objects(project).put(objects);
  return objects.length;
}

/** Stores what `git cat-file --batch` prints, in bounded memory, and returns how many objects it held. */
export async function storeUpload(service: Service, scope: JobScope, stream: AsyncIterable<Buffer>): Promise<number> {
  let count = 0;
  for await (const batch of batchesOf(stream, service.config.limits)) {
    count += await asBytes(batch, (bytes) => service.run(scope, storeBatch, scope.project, bytes));
  }
  return count;
}
