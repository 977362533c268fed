import { isWorking, type Review, type ReviewEvent } from '@tribunal/core';
import { span } from '../format.ts';
import { useNow } from '../parts/time.tsx';
import { type StageProgress, stageProgressOf } from './progress.ts';

const signs: Record<StageProgress['state'], string> = { done: '✓', stopped: '!', active: '', skipped: '', ahead: '' };

function captionOf({ state, visits, ms }: StageProgress): string {
  if (state === 'skipped' || state === 'stopped') return state;
  return visits > 0 ? `${span(ms)}${visits > 1 ? ` · ${visits}×` : ''}` : '';
}

function Rounds({ rounds: { fix, budget, cap } }: Review) {
  return (
    <div className="rounds">
      <span className="pips" aria-hidden>
        {Array.from({ length: Math.max(cap, budget) }, (_, index) => index + 1).map((round) => (
          <i key={round} data-state={round <= fix ? 'spent' : round <= budget ? 'granted' : 'spare'} />
        ))}
      </span>
      <span>Fix rounds</span>
      <small>
        {budget > 0 ? `${fix} of ${budget}` : 'none granted'} · cap {cap}
      </small>
    </div>
  );
}

export function Stages({ review, events }: { review: Review; events: readonly ReviewEvent[] }) {
  const now = useNow(isWorking(review) ? 1_000 : 60_000);
  return (
    <div className="progress">
      <ol className="stages" aria-label="Stages">
        {stageProgressOf(review, events, now).map((progress) => (
          <li
            key={progress.name}
            data-state={progress.state}
            aria-current={progress.state === 'active' ? 'step' : undefined}
          >
            <i aria-hidden>{signs[progress.state]}</i>
            <span>{progress.name}</span>
            <small>{captionOf(progress)}</small>
          </li>
        ))}
      </ol>
      {(review.rounds.budget > 0 || review.actions.includes('fix')) && <Rounds {...review} />}
    </div>
  );
}
