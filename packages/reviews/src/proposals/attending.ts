import { type ForgeActivities, messageOf, type Nudge, type Proposal } from '@tribunal/core';
import { digestOf } from '@tribunal/targets';
import { sendAll } from '../courier.ts';
import type { Service } from '../service.ts';
import { follow } from './following.ts';
import { publishComments, publishStatus } from './publishing.ts';
import { historyOf, visit } from './visit.ts';

/** Has a proposal looked at again. Once this returns that will happen, even if Temporal is down now. */
export async function nudge(service: Service, proposal: Proposal, reason: Nudge): Promise<void> {
  const { store } = service;
  const { server, repository, number, queued } = proposal;
  const id = `pr-${digestOf(store.taskQueue, server, repository, number, queued?.head).slice(0, 24)}`;
  await store.outbox.add({ id, project: repository }, { kind: 'nudge', proposal, nudge: reason });
  await sendAll(service, await store.outbox.unsent({ reviewId: id }));
}

type Chores = Parameters<ForgeActivities['attendTo']>[1];

/** One pass over a proposal. It can be repeated at any time, but two must not run at once. Returns the head. */
export async function attendTo(service: Service, proposal: Proposal, chores: Chores): Promise<string> {
  const earlier = await historyOf(service, proposal);
  try {
    const look = await visit(service, proposal);
    const { head } = look.pullRequest;
    // A green that no longer holds goes before the fetch, which can be slow. If this fails, so will the next.
    if (chores.follow) await publishStatus(look, head).catch(() => {});
    const refusal = chores.follow ? await follow(look, earlier) : undefined;
    // After a fetch, what the forge said before it is too old to publish on.
    const current = chores.follow ? await visit(service, proposal) : look;
    const stands = current.pullRequest.head === head && current.pullRequest.open ? refusal : undefined;

    await publishStatus(current, current.pullRequest.head, stands).finally(() => publishComments(current, stands));
    for (const commit of chores.commits) if (commit !== current.pullRequest.head) await publishStatus(current, commit);
    if (stands?.temporary) throw new Error(stands.reason);
    return head;
  } catch (error) {
    const [latest] = earlier;
    const message = `Could not tell the forge: ${messageOf(error)}`;
    service.log.warn({ ...proposal, review: latest?.reviewId, error: messageOf(error) }, 'publishing failed');
    const owner = latest && { id: latest.reviewId, project: proposal.repository };
    if (owner) await service.store.events.add(owner, { key: `forge-${latest.id}`, type: 'notice', message });
    throw error;
  }
}
