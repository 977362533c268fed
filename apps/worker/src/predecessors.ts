import type { Docket } from '@tribunal/agents';
import {
  adopt,
  type Brief,
  type ChangedFile,
  cutShort,
  type EarlierReview,
  followUp,
  isWorking,
  type Ledger,
  nameSome,
  openLedger,
  Refusal,
  withStoredDecisions,
} from '@tribunal/core';
import type { Owner } from '@tribunal/store';
import { loadChange, Snapshots, saveChange, takenBack } from '@tribunal/targets';
import type { Clerk } from './clerk.ts';
import { compare } from './comparison.ts';

type Ended = Omit<EarlierReview, 'comparison'>;

const sourcesOf = ({ adopts, follows }: Brief) => [...(adopts ? [adopts.review] : []), ...follows];

/** Null while one of them is still at work. A review that never got through passes on the ones behind it. */
async function earlierReviews(clerk: Clerk, follows: readonly string[]): Promise<Ended[] | null> {
  const { reviews, decisions } = clerk.service.store;
  const found: Ended[] = [];
  const ids = new Set(follows);
  for (const id of ids) {
    const review = await reviews.get(id);
    if (isWorking(review)) return null;
    const file = await clerk.read(id);
    const brief = file?.docket.brief ?? (await reviews.brief(id));
    const startedOver = review.retryOf && !file?.docket.ledger.resumedFrom;
    if (review.retryOf && startedOver && (review.gate === 'incomplete' || review.overridden)) ids.add(review.retryOf);
    if (!file) {
      for (const behind of sourcesOf(brief)) ids.add(behind);
      continue;
    }
    const ledger = await clerk.lastLedger(file).catch((error) => {
      // Retention has removed the sources that closing its step would need.
      if (error instanceof Refusal) return cutShort(file.docket.ledger, brief);
      throw error;
    });
    found.push({ id, brief, ledger: withStoredDecisions(ledger, await decisions.of(id)) });
  }
  return found;
}

/** Adds what was taken back since the carried readings were made. If that cannot be told, every file is read again. */
async function withTakenBack(
  clerk: Clerk,
  { brief, snapshots, ledger: blank }: Docket,
  ledger: Ledger,
): Promise<Ledger> {
  const byPath = new Map<string, ChangedFile>();
  for (const id of new Set(ledger.readings?.flatMap(({ checkedIn }) => checkedIn ?? []))) {
    const { target } = await clerk.service.store.reviews.brief(id);
    const files = await takenBack(snapshots, target, brief.target, brief.limits);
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
export async function openingLedger(clerk: Clerk, owner: Owner, brief: Brief): Promise<Ledger | null> {
  const snapshots = new Snapshots(clerk.service.store.objects(owner.project));
  const blank = openLedger(brief.target.head, await loadChange(snapshots, brief.target));
  const ended = await earlierReviews(clerk, sourcesOf(brief));
  if (!ended) return null;

  const docket = clerk.docket(owner, brief, blank);
  const earlier: EarlierReview[] = [];
  for (const review of ended) earlier.push({ ...review, comparison: await compare(docket, review) });
  const [source] = earlier;
  const adopted = source && brief.adopts?.review === source.id && adopt(blank, brief, source, brief.adopts.as);
  return adopted || withTakenBack(clerk, docket, followUp(blank, brief, earlier));
}
