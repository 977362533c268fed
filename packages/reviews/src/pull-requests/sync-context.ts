import { type ForgeSettings, forgeFor, type PullRequestTarget, subjectOfTarget } from '@tribunal/core';
import { connect, type Forge, ForgeError, type PullRequest, type SubmitFailure } from '@tribunal/forges';
import { now, type StoredSubmission } from '@tribunal/store';
import { digestOf } from '@tribunal/targets';
import type { Service } from '../service.ts';

/** A pull request as its forge showed it at `askedAt`, and the means to act on it. */
export interface SyncContext {
  service: Service;
  settings: ForgeSettings;
  forge: Forge;
  target: PullRequestTarget;
  /** In a merge queue, with the commits of the queue's entry. */
  pullRequest: PullRequest;
  askedAt: string;
  /** This sync starts a review if the change has none. */
  followed?: boolean;
  /** Why no review could be started. */
  refusal?: SubmitFailure | undefined;
}

export function syncWorkflowId({ store }: Service, { server, repository, number, queued }: PullRequestTarget): string {
  return `pr-${digestOf(store.taskQueue, server, repository, number, queued?.head).slice(0, 24)}`;
}

export const historyOf = ({ store }: Service, target: PullRequestTarget): Promise<StoredSubmission[]> =>
  store.submissions.ofSubject(target.repository, subjectOfTarget(target));

export async function forgeOf({ config }: Service, place: Pick<PullRequestTarget, 'server' | 'repository'>) {
  const settings = forgeFor(config.forges, place);
  if (!settings) throw new ForgeError(404, {}, place.repository, 'no forge in the config serves it');
  return { settings, forge: await connect(settings, place.repository) };
}

export async function loadSyncContext(service: Service, target: PullRequestTarget): Promise<SyncContext> {
  const { repository, number, queued } = target;
  const { settings, forge } = await forgeOf(service, target);
  const askedAt = now();
  let pullRequest = await forge.pullRequest(number);
  // The repository's path names the project, so another spelling would get another project's policy.
  if (pullRequest.repository !== repository) throw new ForgeError(404, {}, repository, 'the forge spells it otherwise');
  if (queued) {
    const open = (await forge.branchHead(queued.branch)) === queued.head;
    pullRequest = { ...pullRequest, base: queued.base, head: queued.head, open };
  }
  return { service, settings, forge, target, pullRequest, askedAt };
}
