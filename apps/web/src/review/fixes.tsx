import type { Review } from '@tribunal/core';
import { IncrementalList } from '../parts/incremental-list.tsx';
import { Notice } from '../parts/states.tsx';
import { reviewHref } from '../routing.ts';

/** What the patch is for, and how far it can be trusted. It holds every edit, also those that resolved nothing. */
export function Fixes({ review: { id, fixes, findings } }: { review: Review }) {
  const units = fixes.flatMap(({ workUnits }) => workUnits);
  const summariesFor = (findingId: string) =>
    units.filter((unit) => unit.findingId === findingId).map((unit) => unit.summary);
  const broken = fixes.at(-1)?.brokenChecks ?? [];
  return (
    <section className="card panel" aria-label="Fixes">
      {broken.length > 0 && <Notice tone="fail">The patch breaks: {broken.join(', ')}.</Notice>}
      <IncrementalList items={findings.filter((finding) => summariesFor(finding.id).length > 0)} atOnce={10}>
        {({ id: findingId, resolution, proof }) => (
          <p key={findingId} className="fix">
            <a href={reviewHref(id, 'findings', findingId)}>{findingId}</a>
            <span>{summariesFor(findingId).join(' ')}</span>
            <span className="gate" data-tone={resolution === 'RESOLVED' ? 'resolved' : 'waiting'}>
              {resolution?.toLowerCase() ?? 'not judged'}
              {proof && `, ${proof.status}`}
            </span>
          </p>
        )}
      </IncrementalList>
      <p className="muted">
        Nothing is committed. To apply it: <code>tribunal patch {id} | git apply</code>
      </p>
    </section>
  );
}
