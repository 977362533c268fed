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
  withStoredDecisions,
} from '@tribunal/core';
import type { Owner } from '@tribunal/store';
import { loadChange, Snapshots, saveChange, takenBack } from '@tribunal/targets';
import type { LedgerRepository } from '../steps/ledger-repository.ts';
import { compare } from './comparison.ts';

type Ended = Omit<EarlierReview, 'comparison'>;

const sourcesOf = ({ adopts, follows }: ReviewSpec) => [...(adopts ? [adopts.review] : []), ...follows];

/** Null while one of them is still at work. A review that never got through passes on the ones behind it. */
async function earlierReviews(ledgers: LedgerRepository, follows: readonly string[]): Promise<Ended[] | null> {
  const { reviews, decisions } = ledgers.service.store;
  const found: Ended[] = [];
  const ids = new Set(follows);
  for (const id of ids) {
    const review = await reviews.get(id);
    if (isWorking(review)) return null;
    const file = await ledgers.read(id);
    const spec = file?.context.spec ?? (await reviews.spec(id));
    const startedOver = review.retryOf && !file?.context.ledger.resumedFrom;
    if (review.retryOf && startedOver && (review.gate === 'incomplete' || review.overridden)) ids.add(review.retryOf);
    if (!file) {
      for (const behind of sourcesOf(spec)) ids.add(behind);
      continue;
    }
    const ledger = await ledgers.lastLedger(file).catch((error) => {
      // Retention has removed the sources that closing its step would need.
      if (error instanceof Refusal) return cutShort(file.context.ledger, spec);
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

/** The ledger that a review starts from. Null while a review that it follows is still at work. */
export async function openingLedger(ledgers: LedgerRepository, owner: Owner, spec: ReviewSpec): Promise<Ledger | null> {
  const snapshots = new Snapshots(ledgers.service.store.objects(owner.project));
  const blank = openLedger(spec.target.head, await loadChange(snapshots, spec.target));
  const ended = await earlierReviews(ledgers, sourcesOf(spec));
  if (!ended) return null;

  const context = ledgers.context(owner, spec, blank);
  const earlier: EarlierReview[] = [];
  for (const review of ended) earlier.push({ ...review, comparison: await compare(context, review) });
  const [source] = earlier;
  const adopted = source && spec.adopts?.review === source.id && adopt(blank, spec, source, spec.adopts.as);
  return adopted || withTakenBack(ledgers, context, followUp(blank, spec, earlier));
}
