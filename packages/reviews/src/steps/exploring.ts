import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type ShowRequest, showRows } from '@tribunal/agents';
import { Explorer, packRevision, type Revision, type Sandbox, Workspaces, writeRevision } from '@tribunal/targets';
import type { Service } from '../service.ts';
import { snapshotsOf } from './ledger-repository.ts';

export const writeForSearch = (
  service: Service,
  project: string,
  revision: Omit<Revision, 'snapshots'>,
  folder: string,
) => packRevision({ ...revision, snapshots: snapshotsOf(service, project) }, folder);

export async function writeFiles(service: Service, project: string, revision: string, folder: string): Promise<void> {
  // It may have been begun before.
  for (const name of await readdir(folder)) await rm(join(folder, name), { recursive: true });
  await writeRevision(snapshotsOf(service, project), revision, folder);
}

export const showToSeat = (service: Service, project: string, request: ShowRequest) =>
  showRows(snapshotsOf(service, project), request);

export const workspacesFor = (service: Service, sandbox: Sandbox): Workspaces =>
  new Workspaces(sandbox, ({ project }, revision, folder, signal) =>
    service.run({ project, signal }, writeFiles, project, revision, folder),
  );

/** `parser` is the path of the program that parses code. Writing a revision to disk is a job. */
export const explorerFor = (service: Service, parser: string): Explorer =>
  new Explorer({
    program: parser,
    warn: (message) => service.log.warn(message),
    write: ({ snapshots: { project }, revision, encodings }, folder, signal) =>
      service.run({ project, signal }, writeForSearch, project, { revision, encodings }, folder),
  });
