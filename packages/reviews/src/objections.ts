// A pass is handed out again only while no later review of the same content has found more.
import { blockingFindings, type Finding, isResolvedByPatch, stateOf } from '@tribunal/core';
import type { Records, StoredReview } from '@tribunal/store';
import { readRecord } from './record.ts';

const identity = ({ fingerprint, severity }: Finding) => `${fingerprint} ${severity}`;

/** The findings that a person let stand. */
async function acceptedIn(records: Records, review: StoredReview): Promise<Set<string>> {
  const { ledger, brief } = await readRecord(records, review);
  const dismissed = ledger.findings.filter((finding) => stateOf(finding) === 'dismissed');
  return new Set([...blockingFindings(ledger, brief), ...dismissed].map(identity));
}

/** What holds against the submitted content, even if a patch would mend it. */
async function chargesIn(records: Records, review: StoredReview): Promise<string[]> {
  const { ledger, brief } = await readRecord(records, review);
  return [...blockingFindings(ledger, brief), ...ledger.findings.filter(isResolvedByPatch)].map(identity);
}

/** Those of `siblings` that came after a pass, and failed or hold a finding that nobody has accepted. */
export async function objectionsTo(
  records: Records,
  passed: StoredReview,
  siblings: readonly StoredReview[],
): Promise<StoredReview[]> {
  const later = siblings.filter(({ seq, gate }) => seq > passed.seq && gate !== null && gate !== 'pass');
  if (later.length === 0) return [];
  const accepted = await acceptedIn(records, passed);
  const objections: StoredReview[] = [];
  for (const review of later) {
    const failed = review.gate === 'fail' && !review.expired;
    if (failed || (await chargesIn(records, review)).some((charge) => !accepted.has(charge))) objections.push(review);
  }
  return objections;
}
