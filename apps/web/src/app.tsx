import { useMutation, useQuery } from '@tanstack/react-query';
import { type Actor, holdsRole, type Session } from '@tribunal/core';
import { useEffect, useRef } from 'react';
import { call, RequestError, sessionKey, switchSession } from './api.ts';
import mark from './mark.svg';
import { Empty, Loaded, Notice } from './parts/states.tsx';
import { ReviewScreen } from './review/screen.tsx';
import { href, type Route, useRoute } from './routing.ts';
import { Inbox, useInbox } from './screens/inbox.tsx';
import { OverviewScreen } from './screens/overview.tsx';
import { Queue } from './screens/queue.tsx';
import { SignIn } from './screens/sign-in.tsx';

function Screen({ route: { segments, params }, actor }: { route: Route; actor: Actor }) {
  const [name, id, tab, finding] = segments;
  if (name === undefined) return <Inbox actor={actor} params={params} />;
  if (name === 'queue') return <Queue params={params} />;
  if (name === 'overview') return <OverviewScreen params={params} />;
  if (name === 'reviews' && id) return <ReviewScreen key={id} {...{ id, tab, finding, params, actor }} />;
  return (
    <Empty title="There is no such page">
      <a href={href([])}>Go to the inbox</a>
    </Empty>
  );
}

function Shell({ route, actor, warning }: { route: Route; actor: Actor; warning: Error | null }) {
  const signOut = useMutation({ mutationFn: () => call('DELETE', 'session'), onSuccess: () => switchSession(null) });
  const waiting = useInbox(holdsRole(actor, 'approve') ? 'approver' : 'author').data;
  const main = useRef<HTMLElement>(null);
  const [name, id] = route.segments;
  const screen = `${name}/${id}`;
  const current = (wanted?: string) => (name === wanted ? 'page' : undefined);
  const shownError = signOut.error ?? warning;

  return (
    <>
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <header className="top">
        <a className="brand" href={href([])} aria-label="Tribunal">
          <img src={mark} alt="" width="22" height="22" />
          <span>Tribunal</span>
        </a>
        <nav aria-label="Main">
          <a href={href([])} aria-current={current()}>
            Inbox
            {waiting?.items[0] && <span className="tally">{waiting.items.length + (waiting.next ? '+' : '')}</span>}
          </a>
          <a href={href(['queue'])} aria-current={current('queue')}>
            Queue
          </a>
          <a href={href(['overview'])} aria-current={current('overview')}>
            Overview
          </a>
        </nav>
        <span className="who">
          <bdi>{actor.name}</bdi> <span className="muted">· {actor.role}</span>
        </span>
        <button type="button" className="quiet" onClick={() => signOut.mutate()}>
          Sign out
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        <ScrollToTop key={screen} />
        {shownError && <Notice tone="fail">{shownError.message}</Notice>}
        <Screen route={route} actor={actor} />
      </main>
    </>
  );
}

/** Scrolls to the top and moves the keyboard's focus there when a new screen opens. */
function ScrollToTop() {
  useEffect(() => {
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  }, []);
  return null;
}

const readSession = () =>
  call<Session>('GET', 'session').catch((error) => {
    if (error instanceof RequestError && error.status === 401) return null;
    throw error;
  });

export function App() {
  const route = useRoute();
  const { code, ...params } = route.params;
  const signIn = useMutation({
    mutationFn: (bearer: string) => call<Session>('POST', 'session', { bearer }),
    onSuccess: switchSession,
  });
  const { mutate, reset, isSuccess } = signIn;
  const session = useQuery({ queryKey: sessionKey, queryFn: readSession, enabled: !code && !signIn.isPending });
  const address = href(route.segments, params);

  useEffect(() => {
    if (!code) return;
    mutate(code);
    location.replace(address);
  }, [code, address, mutate]);
  // The mutation would otherwise keep the token in memory.
  useEffect(() => {
    if (isSuccess) reset();
  }, [isSuccess, reset]);

  return (
    <Loaded query={session} what="Tribunal">
      {(current) =>
        current ? (
          <Shell key={current.csrfToken} route={route} actor={current.actor} warning={signIn.error} />
        ) : (
          <SignIn onToken={mutate} busy={signIn.isPending} error={signIn.error} />
        )
      }
    </Loaded>
  );
}
