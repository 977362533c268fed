import type { ReviewEvent } from '@tribunal/core';
import { IncrementalList } from '../parts/incremental-list.tsx';

export function Activity({ events }: { events: readonly ReviewEvent[] }) {
  return (
    <div className="card activity">
      <IncrementalList items={events.toReversed()} atOnce={200}>
        {({ id, at, type, stage, message }) => (
          <p key={id}>
            <time dateTime={at}>
              {new Date(at).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'medium' })}
            </time>
            <b>{type === 'stage' ? stage : type}</b>
            <span>{message}</span>
          </p>
        )}
      </IncrementalList>
    </div>
  );
}
