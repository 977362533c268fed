// Makes the forge show what the store holds now. Nothing here writes to a review.
import { Refusal, type Review, settingsFor } from '@tribunal/core';
import {
  adapterFor,
  type Comment,
  hasProvedFix,
  isOffered,
  isSummary,
  type MarkdownOptions,
  nextStatus,
  outdatedSuggestions,
  type PullRequest,
  type PullRequestResult,
  placeIn,
  planInline,
  refusalSummary,
  reviewSummary,
  suggestionsFor,
} from '@tribunal/forges';
import type { StoredReview } from '@tribunal/store';
import { patchOf } from '../queries/patch.ts';
import { viewOf } from '../queries/view.ts';
import { pageUrl, type Service, scopeOf } from '../service.ts';
import { currentReview } from './current-review.ts';
import { historyOf, loadSyncContext, type SyncContext } from './sync-context.ts';

async function reviewOf({ service, target }: SyncContext, pullRequest: PullRequest) {
  const history = await historyOf(service, { ...target, number: pullRequest.number });
  return currentReview(service.store, history, target, pullRequest);
}

async function resultOf(context: SyncContext, pullRequest: PullRequest): Promise<PullRequestResult> {
  const review = await reviewOf(context, pullRequest);
  return {
    pullRequest,
    review: review && { ...review, url: pageUrl(context.service.config, review.id) },
    refusal: pullRequest === context.pullRequest ? context.refusal : undefined,
  };
}

/** The result of each open pull request that shares this one's status on a commit. */
async function resultsOn(context: SyncContext, commit: string): Promise<PullRequestResult[]> {
  const { settings, forge, target, pullRequest } = context;
  const { statusName, copiesStatus } = adapterFor(settings);
  const shares = (other: PullRequest) =>
    other.open && other.head === commit && statusName(other) === statusName(pullRequest);
  const own = shares(pullRequest) ? [await resultOf(context, pullRequest)] : [];
  // Finding the others is costly, and is not needed if they share one status that this review already keeps from
  // passing.
  const holdsBack = own.some(({ review }) => review && review.gate !== 'pass');
  if (target.queued || (!copiesStatus && holdsBack)) return own;

  const numbers = (await forge.headedBy(commit)).filter((number) => number !== pullRequest.number);
  const others = (await Promise.all(numbers.map((number) => forge.pullRequest(number)))).filter(shares);
  return [...own, ...(await Promise.all(others.map((other) => resultOf(context, other))))];
}

/** Writes a commit's status where one pull request shows it. Returns the results that it was derived from. */
async function publishFor(context: SyncContext, commit: string, number: number): Promise<PullRequestResult[]> {
  const { service, settings, forge, target, pullRequest, followed = false, refusal } = context;
  const { statusName, canRequireStatus } = adapterFor(settings);
  const slot = { number, commit, name: statusName(pullRequest) };
  const rules = {
    advisory: settingsFor(service.config, target.repository).policy.advisory,
    needsPlaceholder: followed && !canRequireStatus,
  };
  const current = await forge.status(slot);
  const results = await resultsOn(context, commit);
  const status = nextStatus(results, current, rules);
  if (status) await forge.setStatus(slot, status, current);
  if (status?.state === 'success') {
    // Meanwhile this one may have been retargeted or another opened, and the status that said so just overwritten.
    const again = { ...(await loadSyncContext(service, target)), refusal };
    const correction = nextStatus(await resultsOn(again, commit), status, rules);
    if (correction) await forge.setStatus(slot, correction, status);
  }
  return results;
}

export async function publishStatus(context: SyncContext, commit: string): Promise<void> {
  const { number } = context.pullRequest;
  // On GitLab each merge request can have a pipeline of its own, and in it a copy of the status.
  for (const { pullRequest: other } of await publishFor(context, commit, number)) {
    if (other.number !== number) await publishFor(context, commit, other.number);
  }
}

/** A review's patch, if it is short enough to show and holds no secret. */
async function shownPatch(service: Service, review: StoredReview, mostBytes: number): Promise<string | undefined> {
  // Retention may have removed it.
  const patch = await patchOf(service, review).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  const text = patch && patch.length <= mostBytes ? patch.toString() : undefined;
  return (await service.redact(text)) === text ? text : undefined;
}

export async function commentsFor(
  service: Service,
  stored: StoredReview,
  pullRequest: PullRequest,
  given: MarkdownOptions,
) {
  const review = await viewOf(service, stored);
  const options = {
    ...given,
    patch: review.hasPatch ? await shownPatch(service, stored, given.maxLength ?? 0) : undefined,
  };
  return { review, options, summary: reviewSummary(review, pullRequest, options) };
}

async function publishInline(context: SyncContext, review: Review, own: readonly Comment[], options: MarkdownOptions) {
  const { service, settings, forge, target, pullRequest } = context;
  const { head } = pullRequest;
  const { add, edit } = planInline(review, own, options);
  for (const { comment, body, settled } of edit) await comment.edit(body, settled);
  for (const { comment, body } of outdatedSuggestions(own, review, head)) await comment.edit(body, true);

  const { suggestionFence } = adapterFor(settings);
  const patch = suggestionFence && hasProvedFix(review) && options.patch;
  const shown = add.length > 0 || patch ? await forge.patches(pullRequest.number) : [];
  const suggestions = patch ? suggestionsFor(review, { patch, shown, head }, suggestionFence) : [];
  const placed = [
    ...add.flatMap(({ finding, body }) => {
      const place = placeIn(shown, finding);
      return place ? { ...place, body } : [];
    }),
    ...suggestions.filter((suggestion) => !isOffered(own, suggestion)),
  ];
  const rejected = placed.length > 0 ? await forge.commentInline(pullRequest, placed) : [];
  for (const { path, reason } of rejected)
    service.log.warn({ ...target, review: review.id, path, error: reason }, 'the forge rejected an inline comment');
}

export async function publishComments(context: SyncContext): Promise<void> {
  const { service, settings, forge, target, pullRequest, refusal } = context;
  if (target.queued) return;
  const stored = await reviewOf(context, pullRequest);
  const given = {
    maxLength: adapterFor(settings).reportBytes,
    commandsOn: settings.webhookSecretEnv && pullRequest.head,
  };
  const rendered = stored && (await service.run(scopeOf(stored), commentsFor, stored, pullRequest, given));
  const body = rendered?.summary ?? (refusal && refusalSummary(refusal, pullRequest));
  if (!body) return;

  const own = await forge.ownComments(pullRequest.number);
  const summary = own.find(isSummary);
  if (!summary) await forge.comment(pullRequest.number, body);
  else if (summary.body !== body) await summary.edit(body);
  if (rendered && pullRequest.open) await publishInline(context, rendered.review, own, rendered.options);
}
