import { useEffect, useSyncExternalStore } from 'react';

export type Params = Record<string, string | number | null | undefined>;

export interface Route {
  segments: string[];
  params: Record<string, string>;
}

export function withParams(path: string, params: Params = {}): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const href = (segments: readonly string[], params?: Params): string =>
  withParams(`#/${segments.map(encodeURIComponent).join('/')}`, params);

export const reviewHref = (id: string, ...below: string[]): string => href(['reviews', id, ...below]);

function subscribe(changed: () => void) {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** No name in a route needs escaping, so segments are taken as they stand. */
export function useRoute(): Route {
  const [path = '', ...query] = useSyncExternalStore(subscribe, () => location.hash.slice(1)).split('?');
  return {
    segments: path.split('/').filter(Boolean),
    params: Object.fromEntries(new URLSearchParams(query.join('?'))),
  };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Tribunal`;
  }, [title]);
}
