import { useMutation } from '@tanstack/react-query';
import { type Action, type Actor, type DecisionRequest, namesFindings, type Review } from '@tribunal/core';
import { useEffect, useRef, useState } from 'react';
import { cache, call } from '../api.ts';
import { IncrementalList } from '../parts/incremental-list.tsx';
import { Notice } from '../parts/states.tsx';
import { Ago } from '../parts/time.tsx';
import { reviewPath } from '../queries.ts';
import { href, reviewHref } from '../routing.ts';
import { goTo } from '../shortcuts.ts';
import { Cancel } from './cancel.tsx';
import {
  appliesTo,
  choices,
  type Draft,
  describeDecision,
  effectOf,
  restrictionOn,
  whyDraftIsStale,
} from './choices.ts';

/** Starts a decision from a finding's own button. */
export type Choose = (action: Action, finding: string) => void;

function PastDecisions({ review }: { review: Review }) {
  return review.decisions.map((decision) => (
    <div key={decision.at + decision.action} className="decided">
      <p>
        <b>{decision.by}</b> {describeDecision(decision)}{' '}
        <span className="muted">
          <Ago at={decision.at} />
          {decision.review !== review.id && ', in an earlier review'}
        </span>
      </p>
      <blockquote>{decision.reason}</blockquote>
    </div>
  ));
}

function Picker({ review, draft, onChange }: { review: Review; draft: Draft; onChange(ids: string[]): void }) {
  const { action, findings: picked } = draft;
  return (
    <fieldset className="picker">
      <legend>Findings{picked.length > 0 && `: ${picked.length} chosen`}</legend>
      <IncrementalList items={review.findings.filter((finding) => appliesTo(action, finding))} atOnce={100}>
        {({ id, claim }) => (
          <label key={id} title={claim}>
            <input
              type="checkbox"
              checked={picked.includes(id)}
              onChange={({ target }) => onChange(target.checked ? [...picked, id] : picked.filter((one) => one !== id))}
            />
            <b>{id}</b> <span>{claim}</span>
          </label>
        )}
      </IncrementalList>
    </fieldset>
  );
}

interface DecideProps {
  review: Review;
  actor: Actor;
  draft: Draft | null;
  setDraft(draft: Draft | null): void;
}

export function Decide({ review, actor, draft, setDraft }: DecideProps) {
  const [reason, setReason] = useState('');
  const outcome = useRef<HTMLDivElement>(null);
  const decision = useMutation({
    mutationFn: (body: DecisionRequest) => call<Review>('POST', `${reviewPath(review.id)}/decisions`, { body }),
    onSuccess({ id }) {
      setDraft(null);
      setReason('');
      void cache.invalidateQueries({ queryKey: ['reviews'] });
      if (id !== review.id) location.assign(reviewHref(id));
    },
  });
  // The form is removed after a decision, so the keyboard's focus moves to the outcome.
  useEffect(() => {
    if (decision.isSuccess) goTo(outcome.current);
  }, [decision.isSuccess]);

  const late = draft && !decision.isPending ? whyDraftIsStale(draft, review) : null;
  const limit = restrictionOn(actor, review);
  const lacksFindings = draft !== null && namesFindings(draft.action) && draft.findings.length === 0;
  const ready = draft !== null && !late && !lacksFindings && reason.trim() !== '' && !decision.isPending;

  function pick(action: Action) {
    decision.reset();
    const blocking = review.findings.flatMap((finding) =>
      finding.blocking && appliesTo(action, finding) ? finding.id : [],
    );
    // Nothing is dismissed or challenged by default, unless there is no choice.
    const preset = action === 'fix' || blocking.length === 1;
    setDraft({ action, findings: preset ? blocking : [], wait: review.wait });
  }
  function cancelled() {
    decision.reset();
    setDraft(null);
    goTo(document.getElementById('decide'));
  }
  const send = () => ready && decision.mutate({ ...draft, reason, digest: review.target.digest });

  return (
    <section id="decide" className="card panel decide" aria-label="Decision" tabIndex={-1}>
      <h2>Decision</h2>
      <PastDecisions review={review} />
      <div ref={outcome} tabIndex={-1} className="outcome">
        {late && <Notice tone="waiting">{late} Yours was not recorded.</Notice>}
        {!late && decision.error && <Notice tone="fail">{decision.error.message}</Notice>}
        {decision.isSuccess && !draft && (
          <Notice tone="pass">
            Recorded. <a href={href([])}>Back to the inbox</a>
          </Notice>
        )}
      </div>
      {limit && <p className="muted">{limit}</p>}
      {review.actions.length > 0 && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            send();
          }}
        >
          <fieldset className="actions" disabled={decision.isPending}>
            <legend className="unseen">Action</legend>
            {review.actions.map((action) => (
              <label key={action}>
                <input
                  type="radio"
                  name="action"
                  checked={!late && draft?.action === action}
                  onChange={() => pick(action)}
                />
                {choices[action].name}
              </label>
            ))}
          </fieldset>
          {draft && !late && (
            <>
              <p className="muted">{effectOf(draft.action, review)}</p>
              {namesFindings(draft.action) && (
                <Picker review={review} draft={draft} onChange={(findings) => setDraft({ ...draft, findings })} />
              )}
              <label htmlFor="reason">Reason</label>
              <textarea
                id="reason"
                rows={3}
                required
                maxLength={4_000}
                placeholder={`Required. Recorded as ${actor.name}.`}
                value={reason}
                onChange={({ target }) => setReason(target.value)}
                onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && send()}
              />
              <button type="submit" className="primary" data-action={draft.action} disabled={!ready}>
                {decision.isPending ? 'Recording…' : choices[draft.action].name}
              </button>
            </>
          )}
        </form>
      )}
      <Cancel review={review} onCancelled={cancelled} />
    </section>
  );
}
