import { useMutation } from '@tanstack/react-query';
import { isOver, type Review } from '@tribunal/core';
import { call } from '../api.ts';
import { Notice } from '../parts/states.tsx';
import { reviewPath } from '../queries.ts';

/** Folded away, so that it takes two steps and is never mistaken for leaving the decision's form. */
export function Cancel({ review, onCancelled }: { review: Review; onCancelled(): void }) {
  const cancel = useMutation({
    mutationFn: () => call('POST', `${reviewPath(review.id)}/cancel`),
    onSuccess: onCancelled,
  });
  if ((isOver(review) && !review.autoRetry) || review.stage === 'decision') return null;
  return (
    <details className="cancel">
      <summary>Cancel this review…</summary>
      <p>It stops, and its gate becomes incomplete. Severe findings stay open for the next review.</p>
      {cancel.error && <Notice tone="fail">{cancel.error.message}</Notice>}
      <button type="button" disabled={cancel.isPending} onClick={() => cancel.mutate()}>
        Cancel the review
      </button>
    </details>
  );
}
