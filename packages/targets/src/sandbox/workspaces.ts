// Throwaway copies of a revision, in which its code may run. The setup is done once, and its result is copied.
import { mkdir } from 'node:fs/promises';
import type { Policy } from '@tribunal/core';
import { Semaphore } from 'es-toolkit';
import { execa } from 'execa';
import { digestOf } from '../digest.ts';
import { FolderCache } from '../folder-cache.ts';
import type { Snapshots } from '../git/snapshots.ts';
import { makeScratchFolder, removeFolder } from '../scratch-folders.ts';
import { inSlot } from '../waiting.ts';
import { writeRevision } from '../workspace.ts';
import { Copy, foldersIn, type Preparation } from './copy.ts';
import { forgetReads, recordsReads, unreadIn } from './file-reads.ts';
import type { Sandbox } from './sandbox.ts';

export interface CopyRequest {
  /** The review that asks. A setup that failed is tried again only for another. */
  review: string;
  snapshots: Snapshots;
  revision: string;
  setup: Policy['setup'];
  signal: AbortSignal;
}

const idleMs = 60 * 60_000;

export class Workspaces {
  readonly #prepared = new FolderCache<Preparation & { review: string }>({
    folders: () => this.sandbox.settings.keptRevisions,
    idleMs,
  });
  #slots: Record<'setups' | 'commands', Semaphore> | undefined;

  /** `write` does what `writeRevision` does, wherever it sees fit. */
  constructor(
    readonly sandbox: Sandbox,
    readonly write: (...args: [...Parameters<typeof writeRevision>, AbortSignal]) => Promise<void> = writeRevision,
  ) {}

  /** Setups have slots of their own, so that a slow one holds up no seat's command. */
  get slots(): Record<'setups' | 'commands', Semaphore> {
    const { concurrency } = this.sandbox.settings;
    this.#slots ??= { setups: new Semaphore(concurrency), commands: new Semaphore(concurrency) };
    return this.#slots;
  }

  /** The caller must discard the copy. */
  async open(request: CopyRequest): Promise<Copy> {
    const root = await makeScratchFolder();
    try {
      const isMovable = this.sandbox.hasFixedWorkFolder;
      return new Copy(this.sandbox, root, await (isMovable ? this.#copy(request, root) : this.#prepare(request, root)));
    } catch (error) {
      await removeFolder(root);
      throw error;
    }
  }

  async inCopy<Result>(request: CopyRequest, use: (copy: Copy) => Promise<Result>): Promise<Result> {
    const copy = await this.open(request);
    try {
      return await use(copy);
    } finally {
      await copy.discard();
    }
  }

  close(): Promise<void> {
    return this.#prepared.clear();
  }

  async #copy(request: CopyRequest, root: string): Promise<Preparation> {
    const { review, snapshots, revision, setup, signal } = request;
    const key = digestOf(snapshots.project, revision, setup, this.sandbox.settings);
    const fill = async (folder: string, filling: AbortSignal) => ({
      ...(await this.#prepare({ ...request, signal: filling }, folder)),
      review,
    });
    const prepared = await this.#prepared.use({ key, fill, signal }, async ({ folder, facts }) => {
      if (facts.failure !== null && facts.review !== review) return null;
      const copied = await execa('cp', ['-a', `${folder}/.`, root], { cancelSignal: signal, reject: false });
      signal.throwIfAborted();
      return copied.failed
        ? { ...facts, failure: `its result could not be copied: ${copied.stderr.slice(-300)}` }
        : facts;
    });
    if (prepared) return prepared;
    this.#prepared.forget(key);
    return this.#copy(request, root);
  }

  async #prepare({ snapshots, revision, setup, signal }: CopyRequest, root: string): Promise<Preparation> {
    const folders = foldersIn(root);
    await Promise.all([mkdir(folders.folder), mkdir(folders.home)]);
    await this.write(snapshots, revision, folders.folder, signal);
    // Through a wrapper, the files may be read on another machine.
    const tracks = this.sandbox.settings.kind === 'bubblewrap' && (await recordsReads(root));
    if (tracks) await forgetReads(folders.folder, signal);
    const paths = tracks ? [...(await unreadIn(folders.folder, signal))] : null;
    if (!setup) return { failure: null, paths, readBySetup: [] };

    if (paths) await forgetReads(folders.folder, signal);
    const { status, output } = await inSlot(this.slots.setups, signal, () =>
      this.sandbox.run({ ...setup, ...folders }, setup.timeout, signal),
    );
    const unread = paths ? await unreadIn(folders.folder, signal) : new Set();
    return {
      failure: status === 'passed' ? null : output,
      paths,
      readBySetup: paths?.filter((path) => !unread.has(path)) ?? [],
    };
  }
}
