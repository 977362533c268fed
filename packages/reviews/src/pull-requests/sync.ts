import { randomUUID } from 'node:crypto';
import {
  type CommandComment,
  type ForgeSettings,
  messageOf,
  type PullRequestSearch,
  type PullRequestTarget,
  type SyncOptions,
  type SyncRequest,
  serverOf,
} from '@tribunal/core';
import type { Forge, WebhookEvent } from '@tribunal/forges';
import type { StoredSubmission } from '@tribunal/store';
import { sendAll } from '../background/outbox-dispatcher.ts';
import type { Service } from '../service.ts';
import { notePusher } from '../submit/authors.ts';
import { answerCommands, finishedCommands } from './answering.ts';
import { obeyCommands } from './commands.ts';
import { follow, hasLostReview } from './following.ts';
import { publishComments, publishStatus } from './publishing.ts';
import { forgeOf, historyOf, loadSyncContext, type SyncContext, syncWorkflowId } from './sync-context.ts';

/** Asks for a sync of the pull request, which will happen even if Temporal is down now. Returns whether Temporal has heard. */
export async function requestSync(service: Service, target: PullRequestTarget, request: SyncRequest): Promise<boolean> {
  const { store } = service;
  const id = syncWorkflowId(service, target);
  await store.outbox.add({ id, project: target.repository }, { kind: 'nudge', proposal: target, nudge: request });
  return (await sendAll(service, id)).length === 0;
}

/** A branch that drops commits can make a pull request into it larger than what was reviewed. */
async function affectedByRewrite(forge: Forge, branch: string, before: string): Promise<number[]> {
  const numbers = await forge.targeting(branch);
  return numbers.length === 0 || (await forge.mergeBase(branch, before)) === before ? [] : numbers;
}

export async function searchForge(service: Service, search: PullRequestSearch): Promise<void> {
  const { server, repository, about, request } = search;
  const { forge } = await forgeOf(service, search);
  const numbers =
    'commit' in about ? await forge.headedBy(about.commit) : await affectedByRewrite(forge, about.branch, about.before);
  for (const number of numbers) await requestSync(service, { server, repository, number }, request);
}

/** Past this, an account's commands on one pull request are ignored, so that nobody can use up the forge's rate limit. */
const mostCommands = 100;

async function receiveCommand(service: Service, target: PullRequestTarget, comment: CommandComment): Promise<void> {
  const { store } = service;
  const owner = { id: syncWorkflowId(service, target), project: target.repository };
  if ((await store.commands.countBy(owner.id, comment.account.id)) >= mostCommands) return;
  await store.transaction(async ({ commands, outbox }) => {
    const isNew = await commands.add(owner, { ...comment, receivedAt: Date.now() });
    if (isNew) await outbox.add(owner, { kind: 'nudge', proposal: target, nudge: {} });
  });
  await sendAll(service, owner.id);
}

/** Stores an event, and asks the forge nothing. Once this returns, each pull request that it is about will be synced. */
export async function handleWebhook(service: Service, settings: ForgeSettings, event: WebhookEvent): Promise<void> {
  const { repository, about, request, comment, pusher } = event;
  const place = { server: serverOf(settings.url), repository };
  if ('number' in about && pusher) await notePusher(service.store, { ...place, ...about }, pusher);
  if ('number' in about && comment) return receiveCommand(service, { ...place, ...about }, comment);
  if ('number' in about) return void (await requestSync(service, { ...place, ...about }, request));
  const { outbox } = service.store;
  const id = `search-${randomUUID()}`;
  await outbox.add({ id, project: repository }, { kind: 'search', search: { ...place, about, request } });
  await sendAll(service, id);
}

async function publish(context: SyncContext, commits: readonly string[]): Promise<void> {
  try {
    for (const commit of new Set([context.pullRequest.head, ...commits])) await publishStatus(context, commit);
  } finally {
    await publishComments(context);
  }
}

async function followAndPublish(
  context: SyncContext,
  earlier: readonly StoredSubmission[],
  commits: readonly string[],
) {
  const { base, head } = context.pullRequest;
  // An outdated success is withdrawn before the fetch, which can be slow. A failure here recurs, and is reported,
  // below.
  await publishStatus({ ...context, followed: true }, head).catch(() => {});
  const failure = await follow(context, earlier);
  // After a fetch, what the forge said before it is too old to publish on.
  const current = await loadSyncContext(context.service, context.target);
  const unchanged = current.pullRequest.open && current.pullRequest.head === head && current.pullRequest.base === base;
  const refusal = unchanged ? failure : undefined;
  await publish({ ...current, followed: true, refusal }, commits);
  if (refusal?.temporary) throw new Error(refusal.reason);
}

/**
 * Brings a pull request's reviews, status and comments up to date, and returns its head. It can be repeated at any
 * time, but two must not run at once for one pull request.
 */
export async function syncPullRequest(
  service: Service,
  target: PullRequestTarget,
  options: SyncOptions,
): Promise<string> {
  // A command that cannot be carried out now must not keep the status from being right.
  const [obeyed] = await Promise.allSettled([obeyCommands({ service, target })]);
  const earlier = await historyOf(service, target);
  try {
    const context = await loadSyncContext(service, target);
    const finished = await finishedCommands(context);
    if (options.follow || (await hasLostReview(context, earlier)))
      await followAndPublish(context, earlier, options.commits);
    else await publish(context, options.commits);
    await answerCommands(context, finished);
    if (obeyed.status === 'rejected') throw obeyed.reason;
    return context.pullRequest.head;
  } catch (error) {
    const [latest] = earlier;
    const message = `Could not tell the forge: ${messageOf(error)}`;
    service.log.warn({ ...target, review: latest?.reviewId, error: messageOf(error) }, 'publishing failed');
    const owner = latest && { id: latest.reviewId, project: target.repository };
    if (owner) await service.store.events.add(owner, { key: `forge-${latest.id}`, type: 'notice', message });
    throw error;
  }
}
