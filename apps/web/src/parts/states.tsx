import { type ReactNode, useEffect, useRef, useState } from 'react';
import { isRetryable } from '../api.ts';

export function Notice({ tone, children }: { tone: 'fail' | 'waiting' | 'pass' | 'plain'; children: ReactNode }) {
  return (
    <div className="notice" data-tone={tone} role={tone === 'fail' || tone === 'waiting' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Loading({ what }: { what: string }) {
  return (
    <div className="loading" role="status">
      <span className="unseen">Loading {what}…</span>
      <i />
      <i />
      <i />
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  what: string;
  /** Shown below the cause, when there is nothing to show. */
  instead?: ReactNode;
  children(data: Data): ReactNode;
}

/** What has been read stays on the screen through an outage, and says that it may be behind. */
export function Loaded<Data>({ query: { data, error, refetch }, what, instead, children }: LoadedProps<Data>) {
  if (data !== undefined) {
    return (
      <>
        {error && <Notice tone="waiting">{error.message} This may be out of date.</Notice>}
        {children(data)}
      </>
    );
  }
  if (!error) return <Loading what={what} />;
  return (
    <>
      <Notice tone={isRetryable(error) ? 'fail' : 'plain'}>
        <span>{error.message}</span>
        {isRetryable(error) && (
          <button type="button" onClick={() => refetch()}>
            Try again
          </button>
        )}
      </Notice>
      {instead}
    </>
  );
}

/** Holds back its children, and so their requests, until they are about to be seen. */
export function WhenNear({ what, children }: { what: string; children: ReactNode }) {
  const [near, setNear] = useState(false);
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      {
        rootMargin: '800px',
      },
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return <div ref={place}>{near ? children : <Loading what={what} />}</div>;
}
