// A result is handed out again only while no later review has found more in that content.
import { StepContext } from '@tribunal/agents';
import {
  blockingFindings,
  blocksAsMuch,
  cutShort,
  type Finding,
  isNewsTo,
  isResolvedByPatch,
  isWorking,
  openLedger,
  type Policy,
  protocols,
  type ReviewSpec,
  sourcesOf,
  stateOf,
  unsettledHere,
  withDismissalThatCounts,
} from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';
import { loadChange, Snapshots } from '@tribunal/targets';
import { uniqBy } from 'es-toolkit';
import { readRecord } from '../queries/record.ts';
import { holdsSelfApproval } from './acceptances.ts';
import { compare } from './comparison.ts';
import { reviewsOfContent } from './siblings.ts';

type Threshold = Pick<Policy, 'blockAt'>;

/** What blocks, and whose dismissals count, is decided by `now`, whatever this review's own rules were. */
async function findingsOf(records: Records, review: StoredReview, now: ReviewSpec) {
  const { ledger, spec } = await readRecord(records, review);
  const rules = { ...spec, policy: { ...spec.policy, blockAt: now.policy.blockAt } };
  const findings = ledger.findings.map((finding) => withDismissalThatCounts(finding, now));
  return {
    blocking: blockingFindings({ ...ledger, findings }, rules),
    dismissed: findings.filter((finding) => stateOf(finding) === 'dismissed'),
    patched: findings.filter(isResolvedByPatch),
  };
}

/** The review whose seats gave a result, and all that have held that result on its way to `review`. */
async function descentOf(
  records: Records,
  review: StoredReview,
): Promise<{ origin: StoredReview; holders: StoredReview[] }> {
  const { adopts, follows } = await records.reviews.spec(review.id);
  // With nothing to fall back on, it adopts for certain. Otherwise its ledger tells.
  const adopted = adopts && (follows.length === 0 || (await records.ledgers.find(review.id))?.ledger.adoptedFrom);
  if (!adopted) return { origin: review, holders: [review] };
  const { origin, holders } = await descentOf(records, await records.reviews.get(adopts.review));
  return { origin, holders: [review, ...holders] };
}

const siblingsOf = async (records: Records, { id, project }: StoredReview) =>
  reviewsOfContent(records, project, await records.reviews.spec(id));

/** The later reviews of a review's content that are still at work, and so may yet object. */
export const rivalsAtWork = async (records: Records, known: StoredReview): Promise<StoredReview[]> =>
  (await siblingsOf(records, known)).filter((review) => review.seq > known.seq && isWorking(review));

/** Whether a review has weighed all that is severe under a threshold. A pass under a higher one has not. */
export const weighedAll = async ({ reviews }: Records, { id }: StoredReview, threshold: Threshold): Promise<boolean> =>
  blocksAsMuch((await reviews.spec(id)).policy, threshold);

/** Those that came after `origin` and have no pass that counts for `now`, whether their own or another attempt's. */
async function unsettledAfter(
  records: Records,
  origin: StoredReview,
  reviews: readonly StoredReview[],
  now: ReviewSpec,
) {
  const later = uniqBy(reviews, ({ id }) => id).filter(({ seq }) => seq > origin.seq);
  const passes: StoredReview[] = [];
  for (const review of later.filter(({ gate }) => gate === 'pass')) {
    const counts = (await weighedAll(records, review, now.policy)) && !(await holdsSelfApproval(records, review, now));
    if (counts) passes.push(review);
  }
  return later.filter(({ key, seq }) => !passes.some((pass) => pass.key === key && pass.seq >= seq));
}

/**
 * The later reviews that failed, or hold a finding which `known` neither knew nor mended. They are looked for among the
 * reviews of each content that has had its result, and among `siblings`, those of the content that is to get it.
 */
export async function objectionsTo(
  records: Records,
  known: StoredReview,
  now: ReviewSpec,
  siblings: readonly StoredReview[] = [],
): Promise<StoredReview[]> {
  const { origin, holders } = await descentOf(records, known);
  const isPatch = origin.gate === 'fix-ready';
  const rivals = [...siblings];
  for (const holder of isPatch ? holders.slice(0, -1) : holders) rivals.push(...(await siblingsOf(records, holder)));
  const later = await unsettledAfter(records, origin, rivals, now);
  // What others have found in the content that a patch was made for is still there, unless the patch mends it.
  const unpatched = isPatch ? await unsettledAfter(records, origin, await siblingsOf(records, origin), now) : [];
  if (later.length + unpatched.length === 0) return [];

  const own = await findingsOf(records, origin, now);
  const objections: StoredReview[] = [];
  for (const review of [...later, ...unpatched]) {
    const isNews = isNewsTo([...own.blocking, ...own.dismissed, ...(unpatched.includes(review) ? own.patched : [])]);
    const { blocking, patched } = await findingsOf(records, review, now);
    // One failure does not contradict another, and may be that very one, kept across a merge.
    const failed = review.gate === 'fail' && !review.expired && known.gate !== 'fail';
    if (failed || [...blocking, ...patched].some(isNews)) objections.push(review);
  }
  return objections;
}

/**
 * Those of a subject's reviews that have found something which `known` never saw, in lines that this content holds too.
 * Without this, going back to an earlier push would shed whatever was found since.
 */
export async function objectionsFromSubject(
  records: Records,
  known: StoredReview,
  spec: ReviewSpec,
  ofSubject: readonly StoredReview[],
): Promise<StoredReview[]> {
  const others = ofSubject.filter(({ id, target }) => id !== known.id && target.digest !== spec.target.digest);
  if (others.length === 0) return [];
  const own = await readRecord(records, known);
  const isUnseen = isNewsTo(own.ledger.findings);
  // It has weighed all that these ever found, although it may have joined two findings into one.
  const followed = own.ledger.adoptedFrom ? [] : sourcesOf(own.spec);
  const wasTakenOver = ({ id, status, endedAt }: StoredReview) =>
    followed.includes(id) && status === 'done' && endedAt !== null && endedAt <= known.createdAt;
  const isNews = (finding: Finding) => protocols[spec.protocol].blocks(finding, spec) && isUnseen(finding);

  const objections: StoredReview[] = [];
  for (const review of others.filter((other) => !wasTakenOver(other))) {
    const record = await readRecord(records, review);
    const ledger = cutShort(record.ledger, record.spec);
    const earlier = {
      id: review.id,
      spec: record.spec,
      ledger: { ...ledger, findings: ledger.findings.filter(isNews) },
    };
    if (earlier.ledger.findings.length === 0) continue;
    const snapshots = new Snapshots(records.objects(review.project));
    const blank = openLedger(spec.target.head, await loadChange(snapshots, spec.target));
    const comparison = await compare(
      new StepContext(known.id, spec, blank, snapshots, async (value) => value),
      earlier,
    );
    if (unsettledHere({ ...earlier, comparison }, spec).length > 0) objections.push(review);
  }
  return objections;
}
