import { Refusal, subjectOf } from '@tribunal/core';
import type { Io } from '../../io.ts';
import { type Job, type JobChange, pushedChange } from '../job.ts';

type Env = Io['env'];

function required(env: Env, name: string): string {
  const value = env[name];
  if (value) return value;
  throw new Refusal('invalid', `This merge request pipeline lacks ${name}. Set it, or pass --base.`);
}

function mergeRequest(env: Env, repository: string): JobChange {
  const number = Number(env.CI_MERGE_REQUEST_IID);
  const { CI_MERGE_REQUEST_DIFF_BASE_SHA: commit, CI_MERGE_REQUEST_DESCRIPTION: description } = env;
  const cut = env.CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED === 'true';
  return {
    name: `merge request ${number}`,
    base: commit ? { commit } : { branch: required(env, 'CI_MERGE_REQUEST_TARGET_BRANCH_NAME') },
    // The first is set exactly when the second is a merge commit: for merged results and merge trains.
    head: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || required(env, 'CI_COMMIT_SHA'),
    subject: subjectOf({ number }),
    pullRequest: { server: required(env, 'CI_SERVER_URL'), repository, number },
    title: env.CI_MERGE_REQUEST_TITLE,
    description: cut ? `${description}\n[GitLab gives a job only this much of the description.]` : description,
    fromFork: (env.CI_MERGE_REQUEST_SOURCE_PROJECT_PATH || repository) !== repository,
  };
}

function changeIn(env: Env, repository: string): JobChange | undefined {
  if (env.CI_MERGE_REQUEST_IID) return mergeRequest(env, repository);
  return pushedChange({
    branch: env.CI_COMMIT_BRANCH,
    defaultBranch: env.CI_DEFAULT_BRANCH,
    before: env.CI_COMMIT_BEFORE_SHA,
    head: env.CI_COMMIT_SHA,
  });
}

export function gitLabJob({ env }: Io, wantsChange: boolean): Job | undefined {
  // A fork's pipeline runs in the fork, but its merge request belongs to the parent.
  const repository = env.CI_MERGE_REQUEST_PROJECT_PATH || env.CI_PROJECT_PATH;
  if (env.GITLAB_CI !== 'true' || !repository) return undefined;
  return {
    repository,
    change: wantsChange ? changeIn(env, repository) : undefined,
    fullClone: 'set GIT_DEPTH: "0"',
  };
}
