import { Explorer, packRevision, type Revision, Snapshots } from '@tribunal/targets';
import type { Service } from '../service.ts';
import { holdingReply } from '../store-retries.ts';

export function writeForSearch(
  service: Service,
  project: string,
  revision: Omit<Revision, 'snapshots'>,
  folder: string,
) {
  const objects = service.store.objects(project);
  const snapshots = new Snapshots({
    project,
    get: (ids) => holdingReply(service, () => objects.get(ids)),
    put: (added) => objects.put(added),
  });
  return packRevision({ ...revision, snapshots }, folder);
}

/** `parser` is the path of the program that parses code. Writing a revision to disk is a job. */
export const explorerFor = (service: Service, parser: string): Explorer =>
  new Explorer({
    program: parser,
    warn: (message) => service.log.warn(message),
    write: ({ snapshots: { project }, revision, encodings }, folder, signal) =>
      service.run({ project, signal }, writeForSearch, project, { revision, encodings }, folder),
  });
