// The comments of a pull request on GitHub, and the people who write them.
import { AccessLevel } from '@tribunal/core';
import type { Forge } from '../forge.ts';
import { nullOn } from '../http.ts';
import type { Session } from './sign-in.ts';

type Conversation = Pick<Forge, 'ownComments' | 'comment' | 'acknowledge' | 'accessOf' | 'isInTeam'>;

interface Threads {
  nodes: { id: string; comments: { nodes: { fullDatabaseId: string }[] } }[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

const threadsQuery = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
    nodes { id comments(first: 1) { nodes { fullDatabaseId } } } pageInfo { hasNextPage endCursor } } } } }`;

/** Resolving a thread needs the right to write contents, which an operator may well withhold. */
function unlessForbidden(error: unknown): void {
  const refusals = (error as { errors?: { type?: string }[] }).errors;
  if (!refusals || refusals.some(({ type }) => type === 'RATE_LIMITED')) nullOn(403, 404)(error);
}

export function conversationOn({ client, login }: Session, at: { owner: string; repo: string }): Conversation {
  const pages = { ...at, per_page: 100 };

  async function threadOf(number: number, first: string, after?: string): Promise<string | undefined> {
    type Answer = { repository: { pullRequest: { reviewThreads: Threads } } };
    const { repository } = await client.graphql<Answer>(threadsQuery, { ...at, number, after });
    const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
    const found = nodes.find(({ comments }) => comments.nodes[0]?.fullDatabaseId === first);
    return found?.id ?? (pageInfo.hasNextPage ? threadOf(number, first, pageInfo.endCursor) : undefined);
  }

  async function settle(number: number, first: string, settled: boolean): Promise<void> {
    const id = await threadOf(number, first);
    const change = settled ? 'resolveReviewThread' : 'unresolveReviewThread';
    if (id)
      await client.graphql(`mutation ($id: ID!) { ${change}(input: { threadId: $id }) { clientMutationId } }`, { id });
  }

  return {
    async ownComments(number) {
      const self = await login();
      const general = await client.paginate('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', {
        ...pages,
        issue_number: number,
      });
      const inline = await client.paginate('GET /repos/{owner}/{repo}/pulls/{pull_number}/comments', {
        ...pages,
        pull_number: number,
      });
      return [
        ...general.map((comment) => ({ ...comment, list: 'issues', thread: null })),
        ...inline.map((comment) => ({
          ...comment,
          list: 'pulls',
          thread: String(comment.in_reply_to_id ?? comment.id),
        })),
      ]
        .filter(({ user }) => user?.login === self)
        .map(({ id, list, thread, body = '' }) => ({
          thread,
          body,
          async edit(body, settled) {
            // The thread comes first, because the new body is what marks this edit as done for a retry.
            if (settled !== undefined && thread) await settle(number, thread, settled).catch(unlessForbidden);
            await client.request(`PATCH /repos/{owner}/{repo}/${list}/comments/{id}`, { ...at, id, body });
          },
        }));
    },

    async comment(number, body, thread) {
      const route = thread ? `pulls/${number}/comments/${thread}/replies` : `issues/${number}/comments`;
      await client.request(`POST /repos/{owner}/{repo}/${route}`, { ...at, body });
    },

    async acknowledge(_number, { id }) {
      await client.request(`POST /repos/{owner}/{repo}/${id}/reactions`, { ...at, content: 'eyes' });
    },

    async accessOf({ id, login: username }) {
      if (username === (await login())) return null;
      const found = await client
        .request('GET /repos/{owner}/{repo}/collaborators/{username}/permission', { ...at, username })
        .catch(nullOn(404));
      // The login may have passed to somebody else since the comment was written.
      if (!found || String(found.data.user?.id ?? id) !== id) return 'none';
      const { permission, role_name: role } = found.data;
      return role === 'maintain' ? role : AccessLevel.catch('none').parse(permission);
    },

    async isInTeam({ login: username }, team) {
      const [team_slug = '', org = at.owner] = team.split('/').reverse();
      const found = await client
        .request('GET /orgs/{org}/teams/{team_slug}/memberships/{username}', { org, team_slug, username })
        .catch(nullOn(403, 404));
      return found?.data.state === 'active';
    },
  };
}
