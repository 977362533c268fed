import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Limits, Refusal } from '@tribunal/core';
import { sum } from 'es-toolkit';

const pollMs = 50;

/** Git renames files as it works, so one that has gone counts for nothing. */
async function bytesIn(folder: string): Promise<number> {
  const names = await readdir(folder).catch(() => []);
  const files = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => undefined)));
  return sum(files.map((file) => file?.size ?? 0));
}

/**
 * Git has no limit on what it downloads, so this watches the packs of a bare repository grow. `fetch` must stop when
 * its signal aborts, which happens at the size limit or after `timeoutMs`.
 */
export async function withFetchLimit<Result>(
  { folder, limits, timeoutMs }: { folder: string; limits: Pick<Limits, 'snapshotBytes'>; timeoutMs: number },
  fetch: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const isTooLarge = async () => (await bytesIn(join(folder, 'objects/pack'))) > limits.snapshotBytes;
  const deadline = Date.now() + timeoutMs;
  const stopping = new AbortController();
  const fetching = fetch(stopping.signal);
  const ended = Promise.allSettled([fetching]);
  for (;;) {
    const isOver = await Promise.race([ended, sleep(pollMs)]);
    const refusal = (await isTooLarge())
      ? new Refusal('too-large', `The fetch exceeds limits.snapshotBytes (${limits.snapshotBytes}).`, 'target.url')
      : !isOver && Date.now() > deadline && new Refusal('unavailable', 'The fetch timed out.', 'target.url');
    if (refusal) {
      stopping.abort();
      await ended;
      throw refusal;
    }
    if (isOver) return fetching;
  }
}
