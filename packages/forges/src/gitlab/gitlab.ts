import {
  Branches,
  Commits,
  type ExpandedMergeRequestSchema,
  MergeRequestDiscussions,
  MergeRequests,
  Pipelines,
  Repositories,
} from '@gitbeaker/core';
import { type GitLabSettings, serverOf } from '@tribunal/core';
import { maxBy } from 'es-toolkit';
import type { CommitStatus, Forge, StatusSlot } from '../forge.ts';
import { errorOn, nullOn, secretIn } from '../http.ts';
import { conversations } from './conversation.ts';
import { requesterFn } from './requester.ts';

const states = {
  pending: 'pending',
  success: 'success',
  failure: 'failed',
  error: 'failed',
  cancelled: 'canceled',
} as const;
const meanings: Record<string, CommitStatus['state']> = {
  success: 'success',
  failed: 'failure',
  pending: 'pending',
  running: 'pending',
};
const pages = { perPage: 100 };

/** A pipeline of a commit: the one with this id, or the newest on this ref, which GitLab creates if it must. */
interface Pipeline {
  sha: string;
  pipelineId?: number;
  ref?: string;
}

const isFork = (request: Pick<ExpandedMergeRequestSchema, 'source_project_id' | 'target_project_id'>) =>
  request.source_project_id !== request.target_project_id;
/** `locked` lasts while a merge is tried, which may yet fail. */
const isOpen = ({ state }: { state: string }) => state === 'opened' || state === 'locked';

export function gitLab(settings: GitLabSettings): (repository: string) => Promise<Forge> {
  const token = secretIn(settings.tokenEnv);
  const options = { host: serverOf(settings.url), token, requesterFn, rateLimits: {}, camelize: false as const };
  const requests = new MergeRequests(options);
  const discussions = new MergeRequestDiscussions(options);
  const commits = new Commits(options);
  const pipelines = new Pipelines(options);
  const branches = new Branches(options);
  const repositories = new Repositories(options);
  const conversationOn = conversations(options);

  return async (project) => {
    async function isMergeOf(merge: string, commit: string) {
      const found = await commits.show(project, merge).catch(nullOn(404));
      return found?.parent_ids?.includes(commit) ?? false;
    }

    // A merge request obeys only its head pipeline, so the status has to be a job of that one.
    async function pipelineFor({ number, commit }: StatusSlot): Promise<Pipeline> {
      const request = await requests.show(project, number);
      // For a commit that has been replaced, GitLab takes its newest pipeline.
      if (request.sha !== commit) return { sha: commit };
      const pipeline = request.head_pipeline;
      if (pipeline?.project_id === request.target_project_id) {
        // A pipeline for merged results runs on a merge commit of GitLab's own making.
        const { id, sha } = pipeline;
        if (sha === commit || (await isMergeOf(sha, commit))) return { sha, pipelineId: id };
      }
      return { sha: commit, ref: isFork(request) ? `refs/merge-requests/${number}/head` : request.source_branch };
    }

    /** Whether GitLab's own CI has lately run for the project's merge requests, or for their branches. */
    async function runsPipelines(): Promise<boolean> {
      const newest = { ...pages, maxPages: 1 };
      const listed = (await pipelines.all(project, newest).catch(nullOn(403, 404))) ?? [];
      if (listed.some(({ source }) => source === 'merge_request_event')) return true;
      const pushed = new Set(listed.filter(({ source }) => source === 'push').map(({ ref }) => ref));
      if (pushed.size === 0) return false;
      const recent = await requests.all({ ...newest, projectId: project });
      return recent.some((request) => !isFork(request) && pushed.has(request.source_branch));
    }

    // `diff_refs` lags behind a push or a change of target, so the repository itself is asked.
    async function mergeBase(branch: string, head: string) {
      const found = await repositories.mergeBase(project, [`refs/heads/${branch}`, head]).catch(nullOn(400, 404));
      return found?.id ?? null;
    }

    return {
      ...conversationOn(project),
      gitToken: async () => token,
      mergeBase,
      branchHead: async (branch) => (await branches.show(project, branch).catch(nullOn(404)))?.commit.id ?? null,

      async pullRequest(number) {
        const request = await requests.show(project, number);
        const open = isOpen(request);
        return {
          repository: request.references.full.replace(/!\d+$/, ''),
          number,
          title: request.title,
          description: request.description ?? '',
          author: { id: String(request.author.id), login: request.author.username },
          open,
          draft: request.draft,
          fork: isFork(request),
          targetBranch: request.target_branch,
          base: open ? await mergeBase(request.target_branch, request.sha) : null,
          head: request.sha,
        };
      },

      async headedBy(commit) {
        const found = (await commits.allMergeRequests(project, commit, pages as object).catch(nullOn(404))) ?? [];
        return found.filter((request) => isOpen(request) && request.sha === commit).map(({ iid }) => iid);
      },

      async targeting(targetBranch) {
        const filter = { ...pages, projectId: project, state: 'opened' as const, targetBranch };
        // A group's webhook also reports projects that have merge requests turned off.
        const found = (await requests.all(filter).catch(nullOn(403, 404))) ?? [];
        return found.map(({ iid }) => iid);
      },

      async status(slot) {
        const { sha, ...pipeline } = await pipelineFor(slot);
        const filter = { ...pages, ...pipeline, name: slot.name };
        const listed = (await commits.allStatuses(project, sha, filter).catch(nullOn(404))) ?? [];
        // Older versions ignore `pipeline_id` in the query, and list the statuses of every pipeline.
        const inPipeline = listed.filter(({ pipeline_id: id }) => !id || id === (pipeline.pipelineId ?? id));
        const newest = maxBy(inPipeline, ({ id }) => id);
        if (!newest) return undefined;
        const state = meanings[newest.status] ?? 'cancelled';
        return { state, description: newest.description ?? '', url: newest.target_url ?? null };
      },

      async setStatus(slot, { state, description, url }, current) {
        // GitLab cannot reword a status while it is pending.
        if (state === 'pending' && current?.state === 'pending') return;
        const { sha, ...pipeline } = await pipelineFor(slot);
        // GitLab would create a pipeline of this one job. Its green would stand in for the project's own pipeline, or
        // it would stay pending behind that one. Without a pipeline nothing merges, and a new one sends an event.
        const mayCreate = pipeline.pipelineId === undefined && (pipeline.ref !== undefined || !current);
        if (mayCreate && (await runsPipelines())) return;
        const status = { ...pipeline, name: slot.name, description, ...(url && { targetUrl: url }) };
        await commits.editStatus(project, sha, states[state], status);
      },

      async patches(number) {
        const diffs = await requests.allDiffs(project, number, { perPage: 30 });
        return diffs.map(({ new_path, old_path, diff }) => ({ path: new_path, oldPath: old_path, patch: diff }));
      },

      async commentInline({ number, base, head }, comments) {
        const { diff_refs: version } = await requests.show(project, number);
        if (version?.head_sha !== head) throw new Error('GitLab has yet to prepare the diff of this push');
        // Until its next push, GitLab may go on showing the diff against an older merge base.
        const shown = version.base_sha === base ? comments : comments.filter(({ side }) => side === 'new');
        const rejected = [];
        for (const { body, path, oldPath, last } of shown) {
          const lines = { old_line: last.old, new_line: last.new };
          const position = { ...version, position_type: 'text', old_path: oldPath, new_path: path, ...lines };
          // Not `discussions.create`, whose form encoding cuts a path at an ampersand.
          const error = await discussions.requester
            .post(`${encodeURIComponent(project)}/merge_requests/${number}/discussions`, { body: { body, position } })
            .then(() => null, errorOn(400));
          if (error) rejected.push({ path, reason: error.message });
        }
        return rejected;
      },
    };
  };
}
