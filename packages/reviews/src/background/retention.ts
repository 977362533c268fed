import { type Config, type Duration, messageOf, milliseconds } from '@tribunal/core';
import type { Store } from '@tribunal/store';
import { Snapshots } from '@tribunal/targets';
import type { Service } from '../service.ts';

const ago = (duration: Duration, from: number) => new Date(from - milliseconds(duration)).toISOString();

/** An upload waits this long for the submission that uses it, however short the retention. */
const uploadGrace = '3h';

const isFile = (type: string) => type === 'blob' || type === 'stub';

async function sweepSources(store: Store, project: string, kept: Duration, at: number): Promise<void> {
  const objects = store.objects(project);
  const unusedSince = [ago(kept, at), ago(uploadGrace, at)].sort()[0] ?? '';
  const inventory = await objects.inventory();
  const roots = inventory.flatMap(({ id, type, usedAt }) => (type === 'tree' && usedAt >= unusedSince ? id : []));
  for (const id of await store.reviews.aliveSince(project, ago(kept, at))) {
    const [{ target, options }, stored] = await Promise.all([store.reviews.spec(id), store.ledgers.find(id)]);
    roots.push(
      target.base,
      target.head,
      target.change,
      ...[options.ref?.snapshot, options.workingTree].flatMap((tree) => tree ?? []),
      ...(stored?.ledger.takenBack ? [stored.ledger.takenBack.change] : []),
      ...(stored?.ledger.fixes ?? []).map((fix) => fix.fixedRevision),
    );
  }
  const needed = await new Snapshots(objects).reachableFrom(roots);
  const unneeded = inventory.filter(({ id }) => !needed.has(id));
  // Trees go first: an upload takes a stored tree as proof that its files are stored too.
  await objects.drop(
    unneeded.flatMap(({ id, type }) => (isFile(type) ? [] : id)),
    unusedSince,
  );
  const revived = (await objects.inventory()).flatMap(({ id, type }) => (type === 'tree' && !needed.has(id) ? id : []));
  const stillNeeded = await new Snapshots(objects).reachableFrom(revived);
  await objects.drop(
    unneeded.flatMap(({ id, type }) => (isFile(type) && !stillNeeded.has(id) ? id : [])),
    unusedSince,
  );
}

/**
 * Removes the sources and replies of reviews that ended long enough ago. Ledgers and decisions always stay. A sweep that
 * fails is reported once the others are done.
 */
export async function applyRetention(store: Store, { retention }: Config, at = Date.now()): Promise<void> {
  const { replies, sources } = retention;
  const failures: string[] = [];
  const sweep = (what: string, work: Promise<void>) =>
    work.catch((error) => failures.push(`${what}: ${messageOf(error)}`));
  await sweep('drafts', store.ledgers.dropDrafts(ago('1h', at)));
  if (replies) await sweep('replies', store.replies.dropEndedBefore(ago(replies, at)));
  if (sources) {
    for (const project of await store.projectsWithObjects()) {
      await sweep(`the sources of ${project}`, sweepSources(store, project, sources, at));
    }
  }
  if (failures.length > 0) throw new Error(`Retention could not sweep ${failures.join('; ')}`);
}

export const sweepStore = ({ store, config }: Service): Promise<void> => applyRetention(store, config);
