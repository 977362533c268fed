// Makes the forge show what the store holds now. Nothing here writes to a review.
import {
  isSummary,
  nextStatus,
  type PullRequest,
  placeIn,
  planInline,
  refusalSummary,
  reviewSummary,
  type Standing,
  statusName,
  type TurnedAway,
} from '@tribunal/forges';
import { pageUrl } from '../service.ts';
import { viewOf } from '../view.ts';
import { decidingSubmission } from './linking.ts';
import { historyOf, type Visit } from './visit.ts';

async function reviewOf({ service, proposal }: Visit, pullRequest: PullRequest) {
  const history = await historyOf(service, { ...proposal, number: pullRequest.number });
  const submission = decidingSubmission(history, proposal, pullRequest);
  return submission && service.store.reviews.get(submission.reviewId);
}

async function standingsOn(visit: Visit, commit: string, refusal: TurnedAway | undefined): Promise<Standing[]> {
  const { service, settings, forge, proposal, pullRequest: own } = visit;
  const others = proposal.queued ? [] : (await forge.headedBy(commit)).filter((number) => number !== own.number);
  const candidates = [own, ...(await Promise.all(others.map((number) => forge.pullRequest(number))))];
  const sharing = candidates.filter(
    (other) => other.open && other.head === commit && statusName(settings, other) === statusName(settings, own),
  );
  return Promise.all(
    sharing.map(async (pullRequest) => {
      const review = await reviewOf(visit, pullRequest);
      return {
        pullRequest,
        review: review && { ...review, url: pageUrl(service.config, review.id) },
        refusal: pullRequest === own ? refusal : undefined,
      };
    }),
  );
}

export async function publishStatus(visit: Visit, commit: string, refusal?: TurnedAway): Promise<void> {
  const { settings, forge, pullRequest } = visit;
  const slot = { number: pullRequest.number, commit, name: statusName(settings, pullRequest) };
  const current = await forge.status(slot);
  const status = nextStatus(await standingsOn(visit, commit, refusal), current);
  if (!status) return;
  await forge.setStatus(slot, status, current);
  if (status.state !== 'success') return;
  // Another pull request may have been opened on this commit meanwhile, and its status just overwritten.
  const correction = nextStatus(await standingsOn(visit, commit, refusal), status);
  if (correction) await forge.setStatus(slot, correction, status);
}

export async function publishComments(visit: Visit, refusal?: TurnedAway): Promise<void> {
  const { service, settings, forge, proposal, pullRequest } = visit;
  if (proposal.queued) return;
  const stored = await reviewOf(visit, pullRequest);
  const review = stored && (await viewOf(service, stored));
  const body = review
    ? reviewSummary(review, pullRequest, settings.kind)
    : refusal && refusalSummary(refusal, pullRequest);
  if (!body) return;

  const own = await forge.ownComments(pullRequest.number);
  const summary = own.find(isSummary);
  if (!summary) await forge.comment(pullRequest.number, body);
  else if (summary.body !== body) await summary.edit(body);
  if (!review || !pullRequest.open) return;

  const { add, edit } = planInline(review, own);
  for (const { comment, body, settled } of edit) await comment.edit(body, settled);
  const patches = add.length > 0 ? await forge.patches(pullRequest.number) : [];
  const placed = add.flatMap(({ finding, body }) => {
    const place = placeIn(patches, finding);
    return place ? { ...place, body } : [];
  });
  if (placed.length > 0) await forge.commentInline(pullRequest, placed);
}
