import { isOver, isWorking, type Review, type ReviewEvent } from '@tribunal/core';
import { inertLine } from '@tribunal/reports';
import type { Client } from './client.ts';
import { type Io, say } from './io.ts';

const lineFor = ({ stage, message }: ReviewEvent) => inertLine(stage ? `${stage}: ${message}` : message);

/** On a terminal, the current stage spins and finished ones stay above it. Elsewhere, each event is one plain line. */
async function display(io: Io): Promise<{ show(event: ReviewEvent): void; end(): void }> {
  if (!io.stderr.isTTY || io.env.CI || io.env.TERM === 'dumb')
    return { show: (event) => say(io, lineFor(event)), end() {} };
  const { default: createSpinner } = await import('yocto-spinner');
  const spinner = createSpinner({ stream: io.stderr, handleSignals: false });
  let current: ReviewEvent | undefined;
  return {
    show(event) {
      if (event.type === 'retry' || event.type === 'notice') {
        spinner.warning(lineFor(event)).start(current && lineFor(current));
        return;
      }
      if (current)
        spinner.success(
          `${lineFor(current)} (${((Date.parse(event.at) - Date.parse(current.at)) / 1_000).toFixed(1)} s)`,
        );
      current = event;
      spinner.stop().start(lineFor(event));
    },
    end: () => void (current?.type === 'stage' ? spinner.success(lineFor(current)) : spinner.stop()),
  };
}

/** Shows a review's progress until it waits or, with `throughDecisions`, until it is over. Returns it as it then is. */
export async function watchProgress(
  io: Io,
  client: Client,
  review: Review,
  throughDecisions: boolean,
): Promise<Review> {
  const settled = (state: Pick<Review, 'status'>) => (throughDecisions ? isOver(state) : !isWorking(state));
  if (settled(review)) return review;
  const progress = await display(io);
  try {
    for (let after = 0; ; ) {
      const { items, status } = await client.events(review.id, after);
      // Whoever comes in after a decision has no use for the steps that led to it.
      const first = after === 0 ? items.findLastIndex(({ type }) => type === 'decision') : 0;
      after = items.at(-1)?.id ?? after;
      for (const event of items.slice(Math.max(first, 0))) {
        if (event.type === 'waiting' && throughDecisions)
          progress.show({ ...event, message: `Waiting for a decision. ${event.message}` });
        else if (!['submitted', 'waiting', 'ended'].includes(event.type)) progress.show(event);
      }
      const now = settled({ status }) ? await client.review(review.id) : undefined;
      if (now && settled(now)) return now;
    }
  } finally {
    progress.end();
  }
}
