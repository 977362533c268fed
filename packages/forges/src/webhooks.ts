import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import {
  type ForgeSettings,
  type Nudge,
  ObjectId,
  type Proposal,
  PullRequestRef,
  parseOrRefuse,
  Refusal,
} from '@tribunal/core';
import { Webhook } from 'standardwebhooks';
import * as z from 'zod';

export interface Delivery {
  headers: IncomingHttpHeaders;
  /** Exactly as it arrived. */
  body: Buffer;
}

/** What an event is about. Its state is read from the forge, so late and repeated events do no harm. */
export interface Notice {
  repository: string;
  /** One proposal, or every pull request whose head a commit is. */
  about: Pick<Proposal, 'number' | 'queued'> | { commit: string };
  nudge: Nudge;
}

const { repository: path, number: serial } = PullRequestRef.shape;
const hash = (text: unknown) => createHash('sha256').update(String(text)).digest();
const matches = (given: unknown, expected: string) =>
  given !== undefined && timingSafeEqual(hash(given), hash(expected));

function isAuthentic(kind: ForgeSettings['kind'], secret: string, { headers, body }: Delivery): boolean {
  if (kind === 'github') {
    return matches(headers['x-hub-signature-256'], `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`);
  }
  if (!secret.startsWith('whsec_')) return matches(headers['x-gitlab-token'], secret);
  try {
    new Webhook(secret).verify(body, headers as Record<string, string>);
    return true;
  } catch {
    return false;
  }
}

function payloadOf({ headers, body }: Delivery): unknown {
  // What GitHub sends unless a webhook is switched to JSON.
  const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
  try {
    return JSON.parse(isForm ? (new URLSearchParams(body.toString()).get('payload') ?? '') : body.toString());
  } catch {
    throw new Refusal('malformed', 'The payload is not valid JSON.', 'body');
  }
}

const GitHubEvent = z.object({ action: z.string(), repository: z.object({ full_name: path }) });
const PullRequestEvent = GitHubEvent.extend({
  pull_request: z.object({ number: serial, head: z.object({ sha: ObjectId }) }),
  changes: z.object({ base: z.unknown().optional() }).optional(),
});
const MergeGroupEvent = GitHubEvent.extend({
  merge_group: z.object({ head_ref: z.string(), head_sha: ObjectId, base_sha: ObjectId }),
});
const followedActions = ['opened', 'synchronize', 'reopened', 'ready_for_review', 'closed'];

function gitHubNotice(event: unknown, payload: unknown): Notice | null {
  if (event === 'pull_request') {
    const { action, repository, pull_request: pull, changes } = parseOrRefuse(PullRequestEvent, payload, 'payload');
    if (!followedActions.includes(action) && !(action === 'edited' && changes?.base)) return null;
    return {
      repository: repository.full_name,
      about: { number: pull.number },
      nudge: { follow: true, pushed: pull.head.sha },
    };
  }
  if (event !== 'merge_group') return null;
  const { repository, merge_group: group } = parseOrRefuse(MergeGroupEvent, payload, 'payload');
  // The name of the queue's branch is the only place that says which pull request it holds.
  const [, branch, number] = /^(?:refs\/heads\/)?(gh-readonly-queue\/.+\/pr-(\d+)-\w+)$/.exec(group.head_ref) ?? [];
  if (!branch) throw new Refusal('invalid', 'payload: merge_group.head_ref names no pull request.');
  const queued = { branch, base: group.base_sha, head: group.head_sha };
  return {
    repository: repository.full_name,
    about: { number: Number(number), queued },
    nudge: { follow: true, pushed: queued.head },
  };
}

const GitLabEvent = z.object({ project: z.object({ id: z.number(), path_with_namespace: path }) });
const MergeRequestEvent = GitLabEvent.extend({
  object_attributes: z.object({
    iid: serial,
    action: z.string().optional(),
    oldrev: ObjectId.nullish(),
    last_commit: z.object({ id: ObjectId }).nullish(),
  }),
  changes: z.record(z.string(), z.unknown()).default({}),
});
const PipelineEvent = GitLabEvent.extend({
  object_attributes: z.object({ sha: ObjectId }),
  merge_request: z.object({ iid: serial, target_project_id: z.number() }).nullish(),
});
/** Older versions report the end of a draft as a change of title, and a new target only by its merge status. */
const followedChanges = ['target_branch', 'draft', 'work_in_progress', 'title', 'merge_status'];

function mergeRequestNotice(payload: unknown): Notice | null {
  const { project, object_attributes: request, changes } = parseOrRefuse(MergeRequestEvent, payload, 'payload');
  const followed =
    request.action === 'update'
      ? request.oldrev || followedChanges.some((key) => key in changes)
      : ['open', 'reopen', 'close', 'merge'].includes(request.action ?? '');
  if (!followed || !request.last_commit) return null;
  return {
    repository: project.path_with_namespace,
    about: { number: request.iid },
    nudge: { follow: true, pushed: request.last_commit.id, ...(request.oldrev && { commit: request.oldrev }) },
  };
}

/** A status belongs to one pipeline, so a new one that is not given it again would pass without it. */
function pipelineNotice(payload: unknown): Notice | null {
  const {
    project,
    object_attributes: pipeline,
    merge_request: request,
  } = parseOrRefuse(PipelineEvent, payload, 'payload');
  if (request && request.target_project_id !== project.id) return null;
  return {
    repository: project.path_with_namespace,
    // A branch's pipeline names no merge request, though it can gate one.
    about: request ? { number: request.iid } : { commit: pipeline.sha },
    nudge: { follow: true },
  };
}

function gitLabNotice(payload: unknown): Notice | null {
  const { object_kind: kind } = parseOrRefuse(z.object({ object_kind: z.string().optional() }), payload, 'payload');
  if (kind === 'merge_request') return mergeRequestNotice(payload);
  return kind === 'pipeline' ? pipelineNotice(payload) : null;
}

/** Refuses a delivery that the forge did not send. Null for an event that calls for nothing. */
export function readWebhook(kind: ForgeSettings['kind'], secret: string, delivery: Delivery): Notice | null {
  if (!isAuthentic(kind, secret, delivery)) {
    throw new Refusal('unauthenticated', "The signature does not match. Check the webhook's secret on both sides.");
  }
  const payload = payloadOf(delivery);
  return kind === 'github' ? gitHubNotice(delivery.headers['x-github-event'], payload) : gitLabNotice(payload);
}
