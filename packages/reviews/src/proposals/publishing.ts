// Makes the forge show what the store holds now. Nothing here writes to a review.
import { settingsFor } from '@tribunal/core';
import {
  isSummary,
  nextStatus,
  type PullRequest,
  placeIn,
  planInline,
  refusalSummary,
  reviewSummary,
  type Situation,
  statusName,
} from '@tribunal/forges';
import { pageUrl } from '../service.ts';
import { viewOf } from '../view.ts';
import { decidingReview } from './deciding-review.ts';
import { historyOf, type Visit, visit } from './visit.ts';

async function reviewOf({ service, proposal }: Visit, pullRequest: PullRequest) {
  const history = await historyOf(service, { ...proposal, number: pullRequest.number });
  return decidingReview(service.store, history, proposal, pullRequest);
}

async function situationOf(look: Visit, pullRequest: PullRequest): Promise<Situation> {
  const review = await reviewOf(look, pullRequest);
  return {
    pullRequest,
    review: review && { ...review, url: pageUrl(look.service.config, review.id) },
    refusal: pullRequest === look.pullRequest ? look.refusal : undefined,
  };
}

/** How each open pull request stands that shares this one's status on a commit. */
async function situationsOn(look: Visit, commit: string): Promise<Situation[]> {
  const { settings, forge, proposal, pullRequest } = look;
  // GitHub ignores case in a status's name, though not in a branch's.
  const nameOf = (other: PullRequest) => statusName(settings, other).toLowerCase();
  const shares = (other: PullRequest) => other.open && other.head === commit && nameOf(other) === nameOf(pullRequest);
  const own = shares(pullRequest) ? [await situationOf(look, pullRequest)] : [];
  // On GitHub the others are costly to find, and a status that this one holds back can do them no harm.
  const holdsBack = own.some(({ review }) => review && review.gate !== 'pass');
  if (proposal.queued || (settings.kind === 'github' && holdsBack)) return own;

  const numbers = (await forge.headedBy(commit)).filter((number) => number !== pullRequest.number);
  const others = (await Promise.all(numbers.map((number) => forge.pullRequest(number)))).filter(shares);
  return [...own, ...(await Promise.all(others.map((other) => situationOf(look, other))))];
}

/** Writes a commit's status where one pull request shows it. Returns the situations that it rests on. */
async function publishFor(look: Visit, commit: string, number: number): Promise<Situation[]> {
  const { service, settings, forge, proposal, pullRequest, followed = false, refusal } = look;
  const slot = { number, commit, name: statusName(settings, pullRequest) };
  const rules = {
    advisory: settingsFor(service.config, proposal.repository).policy.advisory,
    // GitHub can require a status that is missing. GitLab lets a pipeline pass without it.
    holdsPlace: followed && settings.kind === 'gitlab',
  };
  const current = await forge.status(slot);
  const situations = await situationsOn(look, commit);
  const status = nextStatus(situations, current, rules);
  if (status) await forge.setStatus(slot, status, current);
  if (status?.state === 'success') {
    // Meanwhile this one may have been retargeted or another opened, and the status that said so just overwritten.
    const again = { ...(await visit(service, proposal)), refusal };
    const correction = nextStatus(await situationsOn(again, commit), status, rules);
    if (correction) await forge.setStatus(slot, correction, status);
  }
  return situations;
}

export async function publishStatus(look: Visit, commit: string): Promise<void> {
  const { number } = look.pullRequest;
  // On GitLab each merge request can have a pipeline of its own, and in it a copy of the status.
  for (const { pullRequest: other } of await publishFor(look, commit, number)) {
    if (other.number !== number) await publishFor(look, commit, other.number);
  }
}

export async function publishComments(look: Visit): Promise<void> {
  const { service, settings, forge, proposal, pullRequest, refusal } = look;
  if (proposal.queued) return;
  const stored = await reviewOf(look, pullRequest);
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
