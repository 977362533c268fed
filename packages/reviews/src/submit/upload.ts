import { batchesOf, objectsIn, readStub } from '@tribunal/targets';
import { asBytes, type Bytes, readBytes } from '../jobs/bytes.ts';
import type { JobScope, Service } from '../service.ts';

export async function storeBatch({ store }: Service, project: string, batch: Bytes): Promise<number> {
  const objects = objectsIn(await readBytes(batch));
  await store.objects(project).put(objects);
  return objects.length;
}

/**
 * Stores what `git cat-file --batch` prints, in bounded memory, and returns how many objects it held. A file over
 * `limits.fileBytes` is refused, unless `stubs` says to keep only its start.
 */
export async function storeUpload(
  service: Service,
  scope: JobScope,
  stream: AsyncIterable<Buffer>,
  { stubs }: { stubs: boolean },
): Promise<number> {
  let count = 0;
  for await (const batch of batchesOf(stream, service.config.limits, stubs)) {
    if (Array.isArray(batch)) {
      count += await asBytes(batch, (bytes) => service.run(scope, storeBatch, scope.project, bytes));
    } else {
      await service.store.objects(scope.project).put([batch]);
      count += 1;
    }
  }
  return count;
}

/** The objects that a project must be sent. Once the limit is raised, a stub no longer stands for its file. */
export const missingObjects = (
  { store, config }: Service,
  project: string,
  ids: readonly string[],
): Promise<string[]> =>
  store.objects(project).missing(ids, ({ body }) => readStub(body).size <= config.limits.fileBytes);
