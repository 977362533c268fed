import type { ReviewSummary, Severity } from '@tribunal/core';
import { gateLabel } from '@tribunal/reports/wording';

/** A pass that was overridden, advisory or not reviewed gets another colour than a reviewed one. */
export function toneOf({ gate, status, overridden, advisoryGate, verdict }: ReviewSummary): string {
  if (status === 'cancelled') return 'cancelled';
  if (overridden || advisoryGate || (gate === 'pass' && verdict === null)) return 'overridden';
  return gate ?? 'running';
}

export const gateText = (review: ReviewSummary): string =>
  review.waitingOn ? `waiting on ${review.waitingOn}` : gateLabel(review);

export const titleOf = ({ title, subject, id }: ReviewSummary): string => title || subject || `Review ${id}`;

export function GateBadge({ review }: { review: ReviewSummary }) {
  return (
    <span className="gate" data-tone={toneOf(review)}>
      {gateText(review)}
    </span>
  );
}

export function SeverityBadge({ severity, label }: { severity: Severity; label?: string | null }) {
  return (
    <span className="badge" data-tone={severity}>
      {label ?? severity}
    </span>
  );
}
