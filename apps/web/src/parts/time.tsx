import { useEffect, useState } from 'react';
import { span } from '../format.ts';

export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

export function Ago({ at }: { at: string }) {
  const ms = useNow(20_000) - Date.parse(at);
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {ms < 60_000 ? 'just now' : `${span(ms)} ago`}
    </time>
  );
}

const soonMs = 24 * 60 * 60_000;

export function Deadline({ at }: { at: string }) {
  const ms = Date.parse(at) - useNow(20_000);
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()} className={ms < soonMs ? 'soon' : undefined}>
      {ms > 0 ? `${span(ms)} left` : 'overdue'}
    </time>
  );
}
