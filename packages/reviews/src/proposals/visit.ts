import { type ForgeSettings, forgeFor, type Proposal, proposalSubject } from '@tribunal/core';
import { connect, type Forge, ForgeError, type PullRequest, type TurnedAway } from '@tribunal/forges';
import { now, type StoredSubmission } from '@tribunal/store';
import type { Service } from '../service.ts';

/** One look at a proposal. */
export interface Visit {
  service: Service;
  settings: ForgeSettings;
  forge: Forge;
  proposal: Proposal;
  /** In a merge queue, with the commits of the queue's entry. */
  pullRequest: PullRequest;
  askedAt: string;
  /** On this look, the service itself sees to it that the change gets its review. */
  followed?: boolean;
  /** Why it could not. */
  refusal?: TurnedAway | undefined;
}

export const historyOf = ({ store }: Service, proposal: Proposal): Promise<StoredSubmission[]> =>
  store.submissions.ofSubject(proposal.repository, proposalSubject(proposal));

export async function visit(service: Service, proposal: Proposal): Promise<Visit> {
  const { repository, number, queued } = proposal;
  const settings = forgeFor(service.config.forges, proposal);
  if (!settings) throw new ForgeError(404, {}, repository, 'no forge in the config serves it');
  const forge = await connect(settings, repository);
  const askedAt = now();
  let pullRequest = await forge.pullRequest(number);
  // Another spelling would be another project, under another policy.
  if (pullRequest.repository !== repository) throw new ForgeError(404, {}, repository, 'the forge spells it otherwise');
  if (queued) {
    const open = (await forge.branchHead(queued.branch)) === queued.head;
    pullRequest = { ...pullRequest, base: queued.base, head: queued.head, open };
  }
  return { service, settings, forge, proposal, pullRequest, askedAt };
}
