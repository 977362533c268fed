import type { GiteaSettings } from '@tribunal/core';
import { parsePatch, type StructuredPatch } from 'diff';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { CommitStatus, FilePatch, Forge } from '../forge.ts';
import { ForgeError, nullOn } from '../http.ts';
import { Client, listOf, User } from './client.ts';
import { conversationOn } from './conversation.ts';
import { mergeBaseOf } from './merge-base.ts';
import { peopleOn } from './people.ts';

const Side = z.object({ ref: z.string(), sha: z.string(), repo_id: z.int() });
const Listed = z.object({ number: z.int(), base: Side, head: Side });
const Pull = Listed.extend({
  title: z.string(),
  body: z.string(),
  user: User,
  state: z.string(),
  draft: z.boolean().default(false),
  base: Side.extend({ repo: z.object({ full_name: z.string(), default_branch: z.string() }) }),
});
const Branch = z.object({ commit: z.object({ id: z.string() }) });
const Status = z.object({ context: z.string(), status: z.string(), description: z.string(), target_url: z.string() });
const LatestStatuses = z.object({ statuses: listOf(Status) }).transform(({ statuses }) => statuses);

/** Somebody else may have written a state that Tribunal does not use. Gitea lets `skipped` through. */
const states: Record<string, CommitStatus['state']> = { pending: 'pending', success: 'success', skipped: 'success' };

function filePatchOf({ oldFileName = '', newFileName = '', hunks }: StructuredPatch): FilePatch {
  const [oldPath, path] = [/^a\/(.*)/s.exec(oldFileName)?.[1], /^b\/(.*)/s.exec(newFileName)?.[1]];
  const lines = hunks.flatMap(({ oldStart, newStart, lines }) => [`@@ -${oldStart} +${newStart} @@`, ...lines]);
  return { path: path ?? oldPath ?? '', oldPath: oldPath ?? path ?? '', patch: lines.join('\n') };
}

function repositoryOn(client: Client, owner: string, name: string, mergeBases: LRUCache<string, string>): Forge {
  const at = `/repos/${owner}/${name}`;
  const openPulls = (query = {}) => client.all(listOf(Listed), `${at}/pulls`, { state: 'open', ...query });

  async function branchHead(branch: string) {
    const found = await client.get(Branch, `${at}/branches/${encodeURIComponent(branch)}`).catch(nullOn(404));
    return found?.commit.id ?? null;
  }

  async function mergeBase(branch: string, head: string) {
    const tip = await branchHead(branch);
    if (!tip) return null;
    const key = `${at} ${tip} ${head}`;
    const base = mergeBases.get(key) ?? (await mergeBaseOf(client, at, tip, head).catch(nullOn(404)));
    if (base) mergeBases.set(key, base);
    return base;
  }

  return {
    ...conversationOn(client, at),
    ...peopleOn(client, at, owner),
    gitToken: async () => client.token,
    branchHead,
    mergeBase,

    async pullRequest(number) {
      const { title, body, user, state, draft, base, head } = await client.get(Pull, `${at}/pulls/${number}`);
      const open = state === 'open';
      return {
        repository: base.repo.full_name,
        number,
        title,
        description: body,
        author: { id: String(user.id), login: user.login },
        open,
        draft,
        // Any reader can push to refs/for/BRANCH. That opens a pull request from the repository itself, with no branch.
        fork: head.repo_id !== base.repo_id || head.ref === `refs/pull/${number}/head`,
        targetBranch: base.ref,
        defaultBranch: base.repo.default_branch,
        base: open ? await mergeBase(base.ref, head.sha) : null,
        head: head.sha,
      };
    },

    async headedBy(commit) {
      return (await openPulls()).filter(({ head }) => head.sha === commit).map(({ number }) => number);
    },

    // Older servers ignore the filter.
    async targeting(branch) {
      const pulls = await openPulls({ base_branch: branch });
      return pulls.filter(({ base }) => base.ref === branch).map(({ number }) => number);
    },

    async status({ commit, name }) {
      const latest = await client.all(LatestStatuses, `${at}/commits/${commit}/status`);
      const found = latest.find(({ context }) => context === name);
      if (!found) return undefined;
      return {
        state: states[found.status] ?? 'failure',
        description: found.description,
        url: found.target_url || null,
      };
    },

    async setStatus({ commit, name }, { state, description, url }) {
      await client.send('POST', `${at}/statuses/${commit}`, {
        context: name,
        state: state === 'cancelled' ? 'error' : state,
        description,
        target_url: url,
      });
    },

    async patches(number) {
      return parsePatch(await client.send('GET', `${at}/pulls/${number}.diff`)).map(filePatchOf);
    },
  };
}

export function gitea(settings: GiteaSettings): (repository: string) => Promise<Forge> {
  const client = new Client(settings);
  const mergeBases = new LRUCache<string, string>({ max: 1_000 });
  return async (repository) => {
    const [, owner, name] = /^(\w[\w.-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(repository) ?? [];
    if (!owner || !name) throw new ForgeError(404, {}, repository, 'a Gitea repository is named owner/name');
    return repositoryOn(client, owner, name, mergeBases);
  };
}
