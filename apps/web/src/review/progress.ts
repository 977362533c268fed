import { isWorking, type Review, type ReviewEvent } from '@tribunal/core';

export interface StageProgress {
  name: string;
  state: 'done' | 'active' | 'stopped' | 'skipped' | 'ahead';
  /** How many times the review has been here, and for how long in all. */
  visits: number;
  ms: number;
}

type Progressing = Pick<Review, 'stages' | 'stage' | 'status' | 'verdicts' | 'failures'>;

/** A stage lasts until the next event that moves the review on. */
function visitsOf(events: readonly ReviewEvent[], now: number) {
  const moves = events.filter(({ type }) => type === 'stage' || type === 'waiting' || type === 'ended');
  return moves.flatMap(({ type, stage, at }, index) => {
    const next = moves[index + 1];
    return type === 'stage' ? { stage, ms: Math.max(0, (next ? Date.parse(next.at) : now) - Date.parse(at)) } : [];
  });
}

/** Where a review stands among its protocol's stages. The last one is the verdict, which has no event of its own. */
export function stageProgressOf(review: Progressing, events: readonly ReviewEvent[], now: number): StageProgress[] {
  const visits = visitsOf(events, now);
  const working = isWorking(review);
  const latest = visits.at(-1)?.stage;
  // Reproductions also run before anybody reads, so they do not show that a stage was passed over.
  const reached = visits.findLast(({ stage }) => stage !== 'reproduce' && stage !== 'confirm')?.stage;
  const cutShort = review.failures.length > 0 || (review.status === 'cancelled' && review.verdicts.length === 0);

  function stateOf(name: string, index: number, visited: boolean): StageProgress['state'] {
    if (working && name === review.stage) return 'active';
    if (!working && cutShort && name === latest) return 'stopped';
    if (visited) return 'done';
    if (working && review.stage !== 'decision')
      return index < review.stages.indexOf(reached ?? '') ? 'skipped' : 'ahead';
    return index === review.stages.length - 1 && review.verdicts.length > 0 && !cutShort ? 'done' : 'skipped';
  }

  return review.stages.map((name, index) => {
    const own = visits.filter(({ stage }) => stage === name);
    const ms = own.reduce((sum, visit) => sum + visit.ms, 0);
    return { name, state: stateOf(name, index, own.length > 0), visits: own.length, ms };
  });
}
