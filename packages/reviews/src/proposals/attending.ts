import {
  type Chores,
  type ForgeSettings,
  messageOf,
  type Nudge,
  type Proposal,
  Refusal,
  serverOf,
} from '@tribunal/core';
import { connect, type Notice } from '@tribunal/forges';
import type { StoredSubmission } from '@tribunal/store';
import { digestOf } from '@tribunal/targets';
import { sendAll } from '../courier.ts';
import type { Service } from '../service.ts';
import { follow, hasLostReview } from './following.ts';
import { publishComments, publishStatus } from './publishing.ts';
import { historyOf, type Visit, visit } from './visit.ts';

/** Has a proposal looked at again. Once this returns that will happen, even if Temporal is down now. */
export async function nudge(service: Service, proposal: Proposal, reason: Nudge): Promise<void> {
  const { store } = service;
  const { server, repository, number, queued } = proposal;
  const id = `pr-${digestOf(store.taskQueue, server, repository, number, queued?.head).slice(0, 24)}`;
  await store.outbox.add({ id, project: repository }, { kind: 'nudge', proposal, nudge: reason });
  await sendAll(service, await store.outbox.unsent({ reviewId: id }));
}

async function proposalsIn(settings: ForgeSettings, { repository, about }: Notice): Promise<Proposal[]> {
  const server = serverOf(settings.url);
  if (!('commit' in about)) return [{ server, repository, ...about }];
  try {
    const forge = await connect(settings, repository);
    return (await forge.headedBy(about.commit)).map((number) => ({ server, repository, number }));
  } catch (error) {
    throw new Refusal('unavailable', `The forge did not say what ${about.commit} belongs to: ${messageOf(error)}`);
  }
}

/** Nudges each proposal that a webhook's event is about. Returns whether there is any. */
export async function heed(service: Service, settings: ForgeSettings, notice: Notice): Promise<boolean> {
  const proposals = await proposalsIn(settings, notice);
  for (const proposal of proposals) await nudge(service, proposal, notice.nudge);
  return proposals.length > 0;
}

async function publish(look: Visit, commits: readonly string[]): Promise<void> {
  try {
    for (const commit of new Set([look.pullRequest.head, ...commits])) await publishStatus(look, commit);
  } finally {
    await publishComments(look);
  }
}

async function followAndPublish(look: Visit, earlier: readonly StoredSubmission[], commits: readonly string[]) {
  const { base, head } = look.pullRequest;
  // A green that no longer holds goes before the fetch, which can be slow. If this fails, so will the next.
  await publishStatus({ ...look, followed: true }, head).catch(() => {});
  const turnedAway = await follow(look, earlier);
  // After a fetch, what the forge said before it is too old to publish on.
  const current = await visit(look.service, look.proposal);
  const unchanged = current.pullRequest.open && current.pullRequest.head === head && current.pullRequest.base === base;
  const refusal = unchanged ? turnedAway : undefined;
  await publish({ ...current, followed: true, refusal }, commits);
  if (refusal?.temporary) throw new Error(refusal.reason);
}

/** One pass over a proposal. It can be repeated at any time, but two must not run at once. Returns the head. */
export async function attendTo(service: Service, proposal: Proposal, chores: Chores): Promise<string> {
  const earlier = await historyOf(service, proposal);
  try {
    const look = await visit(service, proposal);
    if (chores.follow || (await hasLostReview(look, earlier))) await followAndPublish(look, earlier, chores.commits);
    else await publish(look, chores.commits);
    return look.pullRequest.head;
  } catch (error) {
    const [latest] = earlier;
    const message = `Could not tell the forge: ${messageOf(error)}`;
    service.log.warn({ ...proposal, review: latest?.reviewId, error: messageOf(error) }, 'publishing failed');
    const owner = latest && { id: latest.reviewId, project: proposal.repository };
    if (owner) await service.store.events.add(owner, { key: `forge-${latest.id}`, type: 'notice', message });
    throw error;
  }
}
