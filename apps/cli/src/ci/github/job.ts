import { messageOf, ObjectId, parseOrRefuse, Refusal, subjectOf } from '@tribunal/core';
import * as z from 'zod';
import type { Io } from '../../io.ts';
import { readText } from '../../user-files.ts';
import { type Job, type JobChange, pushedChange } from '../job.ts';

// The repository of a fork that has been deleted is null.
const Side = z.object({
  sha: ObjectId,
  ref: z.string().optional(),
  repo: z.object({ full_name: z.string() }).nullish(),
});

const Event = z.object({
  pull_request: z
    .object({ number: z.int(), title: z.string().optional(), body: z.string().nullish(), base: Side, head: Side })
    .optional(),
  merge_group: z.object({ base_sha: ObjectId, head_sha: ObjectId }).optional(),
  before: ObjectId.optional(),
  repository: z.object({ default_branch: z.string().optional(), html_url: z.string().optional() }).optional(),
});
type Event = z.infer<typeof Event>;

export async function readEvent(io: Io): Promise<Event> {
  const path = io.env.GITHUB_EVENT_PATH;
  if (!path) return {};
  try {
    return parseOrRefuse(Event, JSON.parse(await readText(io, path)), path);
  } catch (error) {
    throw new Refusal('invalid', `GITHUB_EVENT_PATH holds no usable event (${messageOf(error)}). Pass --base.`);
  }
}

function changeIn(event: Event, repository: string, env: Io['env']): JobChange | undefined {
  if (event.pull_request) {
    const { number, title, body, base, head } = event.pull_request;
    return {
      name: `pull request ${number}`,
      base: { commit: base.sha },
      // GITHUB_SHA is a merge commit that nobody pushed.
      head: head.sha,
      subject: subjectOf({ number }),
      pullRequest: { server: env.GITHUB_SERVER_URL || 'https://github.com', repository, number },
      title,
      description: body ?? undefined,
      fromFork: head.repo !== undefined && head.repo?.full_name !== repository,
    };
  }
  if (event.merge_group) {
    const { base_sha, head_sha } = event.merge_group;
    return { name: 'the merge queue entry', base: { commit: base_sha }, head: head_sha };
  }
  return pushedChange({
    branch: /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1],
    defaultBranch: event.repository?.default_branch,
    before: event.before,
    head: env.GITHUB_SHA,
  });
}

export const onGitHubActions = ({ env }: Pick<Io, 'env'>): boolean => env.GITHUB_ACTIONS === 'true';

/** `wantsChange` is false when flags name the target, so that they work whatever the event file holds. */
export async function actionsJob(io: Io, wantsChange: boolean): Promise<Job | undefined> {
  const repository = io.env.GITHUB_REPOSITORY;
  if (!repository) return undefined;
  return {
    repository,
    change: wantsChange ? changeIn(await readEvent(io), repository, io.env) : undefined,
    fullClone: 'give actions/checkout fetch-depth: 0',
  };
}

export const gitHubJob = async (io: Io, wantsChange: boolean): Promise<Job | undefined> =>
  onGitHubActions(io) ? actionsJob(io, wantsChange) : undefined;
