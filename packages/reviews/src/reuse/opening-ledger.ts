import type { StepContext } from '@tribunal/agents';
import {
  adopt,
  type ChangedFile,
  cutShort,
  type EarlierReview,
  followUp,
  isWorking,
  type Ledger,
  nameSome,
  openLedger,
  Refusal,
  type ReviewSpec,
  sourcesOf,
  withStoredDecisions,
} from '@tribunal/core';
import type { Owner, Records } from '@tribunal/store';
import { loadChange, Snapshots, saveChange, takenBack } from '@tribunal/targets';
import type { LedgerRepository } from '../steps/ledger-repository.ts';
import { compare } from './comparison.ts';
import { objectionsTo } from './objections.ts';

type Ended = Omit<EarlierReview, 'comparison'>;

/** Whether a review is still at work. If it is, it will signal its follower when it stops. */
function mustWaitFor({ service }: LedgerRepository, id: string, follower: string): Promise<boolean> {
  return service.store.transaction(async (records) => {
    const review = await records.reviews.lock(id);
    if (isWorking(review)) await records.followers.add(review, follower);
    return isWorking(review);
  });
}

/** Null while one of them is still at work. A review that never got through passes on the ones behind it. */
async function earlierReviews(
  ledgers: LedgerRepository,
  follower: string,
  follows: readonly string[],
): Promise<Ended[] | null> {
  const { reviews, decisions } = ledgers.service.store;
  const found: Ended[] = [];
  const ids = new Set(follows);
  for (const id of ids) {
    if (await mustWaitFor(ledgers, id, follower)) return null;
    const review = await reviews.get(id);
    const newest = await ledgers.find(id);
    const spec = newest?.context.spec ?? (await reviews.spec(id));
    const startedOver = review.retryOf && !newest?.context.ledger.resumedFrom;
    // One that a push has cancelled while it waited for a decision is incomplete too, but it got through.
    const stoppedShort = (review.gate === 'incomplete' || review.overridden) && !review.wait;
    if (review.retryOf && startedOver && stoppedShort) ids.add(review.retryOf);
    if (!newest) {
      for (const behind of sourcesOf(spec)) ids.add(behind);
      continue;
    }
    const ledger = await ledgers.lastLedger(newest).catch((error) => {
      // Retention has removed the sources that closing its step would need.
      if (error instanceof Refusal) return cutShort(newest.context.ledger, spec);
      throw error;
    });
    found.push({ id, spec, ledger: withStoredDecisions(ledger, await decisions.of(id)) });
  }
  return found;
}

/** Adds what was taken back since the carried readings were made. If that cannot be told, every file is read again. */
async function withTakenBack(
  ledgers: LedgerRepository,
  { spec, snapshots, ledger: blank }: StepContext,
  ledger: Ledger,
): Promise<Ledger> {
  const byPath = new Map<string, ChangedFile>();
  for (const id of new Set(ledger.readings?.flatMap(({ checkedIn }) => checkedIn ?? []))) {
    const { target } = await ledgers.service.store.reviews.spec(id);
    const files = await takenBack(snapshots, target, spec.target, spec.limits);
    if (!files) return { ...ledger, coverage: blank.coverage, readings: [] };
    for (const file of files) {
      byPath.set(file.path, { ...file, hunks: [...(byPath.get(file.path)?.hunks ?? []), ...file.hunks] });
    }
  }
  if (byPath.size === 0) return ledger;
  const change = await saveChange(snapshots, { files: [...byPath.values()], rules: [] });
  const note = `Reviewers were also shown what was taken back in ${nameSome([...byPath.keys()])}.`;
  return { ...ledger, takenBack: { change, read: false }, notes: [...ledger.notes, note] };
}

/** Whether the reviews that were still at work when this one was submitted have since objected to the result it was to keep. */
async function isOverturned(records: Records, id: string, spec: ReviewSpec): Promise<boolean> {
  const followed = await Promise.all(spec.follows.map((other) => records.reviews.get(other)));
  const rivals = followed.filter(({ target }) => target.digest === spec.target.digest);
  const objections = await objectionsTo(records, await records.reviews.get(id), spec, rivals);
  return objections.some((review) => spec.follows.includes(review.id));
}

/** The ledger that a review starts from. Null while a review that it follows is still at work. */
export async function openingLedger(ledgers: LedgerRepository, owner: Owner, spec: ReviewSpec): Promise<Ledger | null> {
  const snapshots = new Snapshots(ledgers.service.store.objects(owner.project));
  const blank = openLedger(spec.target.head, await loadChange(snapshots, spec.target));
  const ended = await earlierReviews(ledgers, owner.id, sourcesOf(spec));
  if (!ended) return null;

  const context = ledgers.contextFor(owner, spec, blank);
  const earlier: EarlierReview[] = [];
  for (const review of ended) earlier.push({ ...review, comparison: await compare(context, review) });
  const [source] = earlier;
  const adopted = source && spec.adopts?.review === source.id && adopt(blank, spec, source, spec.adopts.as);
  if (adopted && !(await isOverturned(ledgers.service.store, source.id, spec))) return adopted;
  return withTakenBack(ledgers, context, followUp(blank, spec, earlier));
}
