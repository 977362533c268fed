import { type Ledger, type LedgerSummary, plural, protocols, type ReviewSpec, whySeatsCannotRun } from '@tribunal/core';
import type { Workspaces } from '@tribunal/targets';
import { withMemories } from '../memory/recall.ts';
import { openingLedger } from '../reuse/opening-ledger.ts';
import type { Service } from '../service.ts';
import { ledgersOf, summaryOf } from './ledger-repository.ts';
import { enterStage } from './stages.ts';

/** Why a review's seats may not run code on this worker, if that is so. */
export async function runObstacle({ store }: Service, workspaces: Workspaces, id: string): Promise<string | null> {
  return whySeatsCannotRun(await store.reviews.spec(id)) ?? workspaces.sandbox.runObstacle();
}

/** Settles, for the whole review, whether its seats may run code. If they may not, a review of code says so. */
function withRunning(spec: ReviewSpec, ledger: Ledger, obstacle: string | null): Ledger {
  const isOfCode = spec.target.type !== 'text' && 'reproduce' in protocols[spec.protocol].steps;
  const notes = obstacle && isOfCode ? [`Seats could not run the code, so no finding is reproduced: ${obstacle}`] : [];
  return { ...ledger, mayRun: obstacle === null, notes: [...ledger.notes, ...notes] };
}

/** Writes a review's first ledger, unless it has one already. Null if it must wait for an earlier review. */
export async function freezeTarget(
  service: Service,
  id: string,
  obstacle: string | null,
): Promise<LedgerSummary | null> {
  const ledgers = ledgersOf(service);
  const [review, spec] = await Promise.all([service.store.reviews.get(id), service.store.reviews.spec(id)]);
  const owner = { id, project: review.project };
  const given = await ledgers.find(id, 0);
  const ledger = given?.context.ledger ?? (await openingLedger(ledgers, owner, spec));
  if (!ledger) {
    const message = 'Waiting for the review that this one follows.';
    await service.store.events.add(owner, { key: 'follows', type: 'notice', message });
    return null;
  }
  const withSurroundings = async (opening: Ledger) =>
    withMemories(service.store, owner.project, ledgers.contextFor(owner, spec, withRunning(spec, opening, obstacle)));
  const first = given ?? (await ledgers.add(owner, spec, 0, await withSurroundings(ledger)));
  const unread = ledger.coverage.filter(({ state }) => state === 'pending').length;
  await enterStage(service, first, 'freeze', `Froze ${plural(ledger.coverage.length, 'file')}, ${unread} to read`);
  return summaryOf(first);
}
