import { type GitHubSettings, plural } from '@tribunal/core';
import type { CommitStatus, Forge, InlineComment } from '../forge.ts';
import { errorOn, ForgeError, nullOn } from '../http.ts';
import { conversationOn } from './conversation.ts';
import { type Session, signIn } from './sign-in.ts';

function placed({ path, body, side, first, last }: InlineComment) {
  const column = side === 'old' ? 'LEFT' : 'RIGHT';
  const range = first[side] !== last[side] && { start_line: first[side], start_side: column };
  return { path, body, line: last[side], side: column, ...range };
}

function repositoryOn(session: Session, at: { owner: string; repo: string }): Forge {
  const { client, token } = session;
  const pages = { ...at, per_page: 100 };

  async function branchHead(branch: string) {
    const found = await client
      .request('GET /repos/{owner}/{repo}/git/ref/{ref}', { ...at, ref: `heads/${branch}` })
      .catch(nullOn(404));
    return found?.data.object.sha ?? null;
  }

  // A pull request's own `base.sha` is neither the merge base nor always the tip of its branch.
  async function mergeBase(branch: string, head: string) {
    const tip = await branchHead(branch);
    if (!tip) return null;
    const compared = await client
      .request('GET /repos/{owner}/{repo}/compare/{basehead}', { ...at, basehead: `${tip}...${head}`, per_page: 1 })
      .catch(nullOn(404));
    return compared?.data.merge_base_commit.sha ?? null;
  }

  return {
    ...conversationOn(session, at),
    gitToken: async () => token,
    branchHead,
    mergeBase,

    async pullRequest(number) {
      const { data } = await client.request('GET /repos/{owner}/{repo}/pulls/{pull_number}', {
        ...at,
        pull_number: number,
      });
      const open = data.state === 'open';
      return {
        repository: data.base.repo.full_name,
        number,
        title: data.title,
        description: data.body ?? '',
        author: { id: String(data.user.id), login: data.user.login },
        open,
        draft: data.draft ?? false,
        // The head's repository is null once a fork has been deleted.
        fork: data.head.repo?.id !== data.base.repo.id,
        targetBranch: data.base.ref,
        defaultBranch: data.base.repo.default_branch,
        base: open ? await mergeBase(data.base.ref, data.head.sha) : null,
        head: data.head.sha,
      };
    },

    // The route that lists a commit's pull requests leaves out those from forks.
    async headedBy(commit) {
      return client.paginate('GET /repos/{owner}/{repo}/pulls', { ...pages, state: 'open' }, ({ data }) =>
        data.filter(({ head }) => head.sha === commit).map(({ number }) => number),
      );
    },

    async targeting(base) {
      return client.paginate('GET /repos/{owner}/{repo}/pulls', { ...pages, state: 'open', base }, ({ data }) =>
        data.map(({ number }) => number),
      );
    },

    async status({ commit, name }) {
      const newestFirst = await client.paginate('GET /repos/{owner}/{repo}/commits/{ref}/statuses', {
        ...pages,
        ref: commit,
      });
      const found = newestFirst.find(({ context }) => context.toLowerCase() === name.toLowerCase());
      const state = found?.state as CommitStatus['state'];
      return found && { state, description: found.description ?? '', url: found.target_url };
    },

    async setStatus({ commit, name }, { state, description, url }) {
      await client.request('POST /repos/{owner}/{repo}/statuses/{sha}', {
        ...at,
        sha: commit,
        context: name,
        state: state === 'cancelled' ? 'error' : state,
        description,
        target_url: url,
      });
    },

    async patches(number) {
      const files = await client.paginate('GET /repos/{owner}/{repo}/pulls/{pull_number}/files', {
        ...pages,
        pull_number: number,
      });
      return files.map(({ filename, previous_filename, patch }) => ({
        path: filename,
        oldPath: previous_filename ?? filename,
        patch: patch ?? '',
      }));
    },

    async commentInline({ number, head }, comments) {
      // One review is one notification. But one bad place fails it whole, and GitHub does not say which.
      const post = (some: InlineComment[]) =>
        client
          .request('POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
            ...at,
            pull_number: number,
            commit_id: head,
            event: 'COMMENT',
            body: `Tribunal: ${plural(some.length, 'comment')}.`,
            comments: some.map(placed),
          })
          .then(() => null, errorOn(422));
      if (comments.length > 1 && !(await post(comments))) return [];
      const rejected = [];
      for (const comment of comments) {
        const error = await post([comment]);
        if (error) rejected.push({ path: comment.path, reason: error.message });
      }
      return rejected;
    },
  };
}

export function gitHub(settings: GitHubSettings): (repository: string) => Promise<Forge> {
  const sessionFor = signIn(settings);
  return async (repository) => {
    const [, owner, repo] = /^([\w.-]+)\/(?!\.\.?$)([\w.-]+)$/.exec(repository) ?? [];
    if (!owner || !repo) throw new ForgeError(404, {}, repository, 'a GitHub repository is named owner/name');
    return repositoryOn(await sessionFor(owner, repo), { owner, repo });
  };
}
