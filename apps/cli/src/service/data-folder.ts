import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSecret, tryFileLock } from '@tribunal/store';
import { endpointFile } from '../installation.ts';
import type { LocalService } from '../local-service.ts';

const ownerOnly = { mode: 0o600 };

/** The folder holds sources and Temporal's state, so one that was there before is closed to other users too. */
function makePrivate(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = statSync(folder);
  // A folder that is shared with a group alone, is sticky like /tmp, or belongs to someone else is left as it is.
  const othersMayEnter = (mode & 0o007) > 0 && (mode & 0o1000) === 0;
  if (othersMayEnter && uid === process.getuid?.()) chmodSync(folder, mode & 0o7700);
}

/** Where one installation keeps its databases and its generated token. */
export class DataFolder {
  readonly database: string;
  readonly adminTokenFile: string;

  constructor(readonly path: string) {
    makePrivate(path);
    this.database = join(path, 'tribunal.db');
    this.adminTokenFile = join(path, 'admin-token');
  }

  /** Returns what lets go of the folder, or null if another process holds it. */
  tryHold(): (() => void) | null {
    return tryFileLock(join(this.path, 'service.lock'));
  }

  adminToken(): string {
    if (!existsSync(this.adminTokenFile))
      writeFileSync(this.adminTokenFile, `${newSecret()}\n`, { ...ownerOnly, flush: true });
    return readFileSync(this.adminTokenFile, 'utf8').trim();
  }

  /** Lets other commands of the same user find this service. Returns what removes the file again. */
  publishEndpoint(endpoint: LocalService): () => void {
    const file = endpointFile(this.path);
    writeFileSync(file, JSON.stringify({ ...endpoint, pid: process.pid }), ownerOnly);
    return () => rmSync(file, { force: true });
  }
}
