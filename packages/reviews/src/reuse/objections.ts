// A result is handed out again only while no later review has found more in that content.
import { StepContext } from '@tribunal/agents';
import {
  blockingFindings,
  blocksAsMuch,
  cutShort,
  type Finding,
  isResolvedByPatch,
  openLedger,
  type Policy,
  protocols,
  type ReviewSpec,
  sourcesOf,
  stateOf,
  unsettledHere,
} from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';
import { loadChange, Snapshots } from '@tribunal/targets';
import { readRecord } from '../queries/record.ts';
import { compare } from './comparison.ts';
import { reviewsOfContent } from './siblings.ts';

const identity = ({ fingerprint, category, severity }: Finding) => JSON.stringify([fingerprint, category, severity]);

type Threshold = Pick<Policy, 'blockAt'>;

/** What blocks is judged by the threshold of the pass in question, whatever this review's own was. */
async function findingsOf(records: Records, review: StoredReview, { blockAt }: Threshold) {
  const { ledger, spec } = await readRecord(records, review);
  return {
    blocking: blockingFindings(ledger, { ...spec, policy: { ...spec.policy, blockAt } }).map(identity),
    dismissed: ledger.findings.filter((finding) => stateOf(finding) === 'dismissed').map(identity),
    patched: ledger.findings.filter(isResolvedByPatch).map(identity),
  };
}

/** The review whose seats gave a pass, which others may have adopted since. */
async function originOf(records: Records, review: StoredReview): Promise<StoredReview> {
  const { adopts, follows } = await records.reviews.spec(review.id);
  // With nothing to fall back on, it adopts for certain. Otherwise its ledger tells.
  const adopted = adopts && (follows.length === 0 || (await records.ledgers.find(review.id))?.ledger.adoptedFrom);
  return adopted ? originOf(records, await records.reviews.get(adopts.review)) : review;
}

const siblingsOf = async (records: Records, { id, project }: StoredReview) =>
  reviewsOfContent(records, project, await records.reviews.spec(id));

/** Whether a review has weighed all that is severe under a threshold. A pass under a higher one has not. */
export const weighedAll = async ({ reviews }: Records, { id }: StoredReview, threshold: Threshold): Promise<boolean> =>
  blocksAsMuch((await reviews.spec(id)).policy, threshold);

/** Those that came after `origin` and have not passed at its threshold, whether themselves or at another attempt. */
async function unsettledAfter(records: Records, origin: StoredReview, reviews: readonly StoredReview[]) {
  const later = reviews.filter(({ seq }) => seq > origin.seq);
  const passes: StoredReview[] = [];
  for (const review of later.filter(({ gate }) => gate === 'pass')) {
    if (await weighedAll(records, review, (await records.reviews.spec(origin.id)).policy)) passes.push(review);
  }
  return later.filter(({ key, seq }) => !passes.some((pass) => pass.key === key && pass.seq >= seq));
}

/**
 * The later reviews that failed, or hold a finding which `passed` neither mended nor had accepted. `siblings` are the
 * reviews of the content that is to get the pass.
 */
export async function objectionsTo(
  records: Records,
  passed: StoredReview,
  siblings?: readonly StoredReview[],
): Promise<StoredReview[]> {
  const origin = await originOf(records, passed);
  const later = await unsettledAfter(records, origin, siblings ?? (await siblingsOf(records, passed)));
  // What others have found in the content that a patch was made for is still there, unless the patch mends it.
  const unpatched =
    origin.gate === 'fix-ready' ? await unsettledAfter(records, origin, await siblingsOf(records, origin)) : [];
  if (later.length + unpatched.length === 0) return [];

  const { policy } = await records.reviews.spec(origin.id);
  const own = await findingsOf(records, origin, policy);
  const objections: StoredReview[] = [];
  for (const review of [...later, ...unpatched]) {
    const settled = new Set([...own.blocking, ...own.dismissed, ...(unpatched.includes(review) ? own.patched : [])]);
    const { blocking, patched } = await findingsOf(records, review, policy);
    // One failure does not contradict another, and may be that very one, kept across a merge.
    const failed = review.gate === 'fail' && !review.expired && passed.gate !== 'fail';
    if (failed || [...blocking, ...patched].some((finding) => !settled.has(finding))) objections.push(review);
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
  const seen = new Set(own.ledger.findings.map(identity));
  // It has weighed all that these ever found, although it may have joined two findings into one.
  const followed = own.ledger.adoptedFrom ? [] : sourcesOf(own.spec);
  const wasTakenOver = ({ id, status, endedAt }: StoredReview) =>
    followed.includes(id) && status === 'done' && endedAt !== null && endedAt <= known.createdAt;
  const isNews = (finding: Finding) => protocols[spec.protocol].blocks(finding, spec) && !seen.has(identity(finding));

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
