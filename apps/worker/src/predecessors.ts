import type { Docket } from '@tribunal/agents';
import {
  adopt,
  type Brief,
  cutShort,
  type Finding,
  inherit,
  isWorking,
  type Ledger,
  openLedger,
  type Predecessor,
  protocols,
  Refusal,
  stateOf,
  type Whereabouts,
} from '@tribunal/core';
import type { Owner } from '@tribunal/store';
import { loadChange, relocate, Snapshots } from '@tribunal/targets';
import type { Clerk } from './clerk.ts';

interface Earlier {
  id: string;
  brief: Brief;
  ledger: Ledger;
}

/** Null while one of them is still at work. A review that never got through passes on the ones behind it. */
async function earlierReviews(clerk: Clerk, follows: readonly string[]): Promise<Earlier[] | null> {
  const { reviews } = clerk.service.store;
  const found: Earlier[] = [];
  const ids = new Set(follows);
  for (const id of ids) {
    const review = await reviews.get(id);
    if (isWorking(review)) return null;
    const file = await clerk.read(id);
    const brief = file?.docket.brief ?? (await reviews.brief(id));
    if (review.retryOf && (review.gate === 'incomplete' || review.overridden)) ids.add(review.retryOf);
    if (!file) {
      for (const behind of brief.adopts ? [brief.adopts.review] : brief.follows) ids.add(behind);
      continue;
    }
    const ledger = await clerk.lastLedger(file).catch((error) => {
      // Retention has removed the sources that closing its step would need.
      if (error instanceof Refusal) return cutShort(file.docket.ledger, brief);
      throw error;
    });
    found.push({ id, brief, ledger });
  }
  return found;
}

async function asPredecessor(docket: Docket, { id, brief, ledger }: Earlier): Promise<Predecessor> {
  const [then, now] = [ledger, docket.ledger].map(
    ({ coverage }) => new Map(coverage.map(({ path, digest }) => [path, digest])),
  );
  const sameEdit = (path: string) => then?.has(path) === true && then.get(path) === now?.get(path);
  // What seats cleared under a submitter's focus, or with one of them left out, is not cleared for anyone else.
  const steered = (['focus', 'author'] as const).some(
    (option) => brief.options[option] !== undefined && brief.options[option] !== docket.brief.options[option],
  );
  const places = new Map<Finding, Whereabouts>();
  for (const finding of ledger.findings) {
    const source = await docket.source(finding.path);
    const fileUnchanged = source.blob === finding.blob || (finding.raisedInRound === 0 && sameEdit(finding.path));
    const present = await Promise.all(
      finding.resolvedOn.map(
        async ({ path, blob }) =>
          (await docket.source(path)).blob === blob || (finding.fixedInRound === null && sameEdit(path)),
      ),
    );
    places.set(finding, {
      fileUnchanged: fileUnchanged && !(steered && stateOf(finding) === 'refuted'),
      blob: source.blob,
      lines: relocate(source, finding),
      fixPresent: !steered && present.every(Boolean),
    });
  }
  return { id, ledger, readAlike: brief.readingKey === docket.brief.readingKey, whereabouts: places };
}

const adoptionNotes = {
  'fixed-revision': (id: string) =>
    `This is exactly the fixed revision that review ${id} passed, so no model was asked.`,
  'same-patch': (id: string) => `The patch is unchanged since review ${id}, whose gate and decisions it keeps.`,
};

/** The ledger that a review starts from. Null while a review that it follows is still at work. */
export async function openingLedger(clerk: Clerk, owner: Owner, brief: Brief): Promise<Ledger | null> {
  const snapshots = new Snapshots(clerk.service.store.objects(owner.project));
  const blank = openLedger(brief.target.head, await loadChange(snapshots, brief.target));
  const earlier = await earlierReviews(clerk, brief.adopts ? [brief.adopts.review] : brief.follows);
  if (!earlier) return null;
  const [source] = earlier;
  if (brief.adopts && source) return adopt(blank, source, adoptionNotes[brief.adopts.as](source.id));

  const docket = clerk.docket(owner, brief, blank);
  const predecessors = await Promise.all(earlier.map((review) => asPredecessor(docket, review)));
  return inherit(blank, predecessors, protocols[brief.protocol].readsDelta);
}
