// The comments of a pull request on Gitea. Its API has no threads, and so can neither reply in one nor resolve it.
// Its pages make a thread of the comments on one line, and so does this.
import * as z from 'zod';
import type { Comment, Forge } from '../forge.ts';
import { type Client, listOf, User } from './client.ts';

type Conversation = Pick<Forge, 'ownComments' | 'comment' | 'threadOf' | 'acknowledge' | 'commentInline'>;

const Written = z.object({ id: z.int(), body: z.string(), user: User.nullable() });
const CodeComment = Written.extend({
  path: z.string(),
  /** Its line on the new side and on the old. The other is 0. */
  position: z.int(),
  original_position: z.int(),
  /** On the new side, the commit that last changed the line. */
  commit_id: z.string(),
});
const Reviews = listOf(
  z.object({ id: z.int(), state: z.string(), user: User.nullable(), commit_id: z.string(), comments_count: z.int() }),
);
type Review = z.infer<typeof Reviews>[number];
const Head = z.object({ head: z.object({ sha: z.string() }) });

/** A line that has been changed since starts a thread of its own. */
const threadAt = ({ path, position, original_position, commit_id }: z.infer<typeof CodeComment>): string =>
  JSON.stringify([path, position, original_position, position > 0 && commit_id]);

export function conversationOn(client: Client, at: string): Conversation {
  const reviewsOf = (number: number) => client.all(Reviews, `${at}/pulls/${number}/reviews`);

  /** A reply belongs to the review that began its thread, whoever wrote it. */
  async function codeComments(number: number, reviews: readonly Review[]) {
    const found = [];
    for (const { id, state, comments_count: count } of reviews) {
      if (count === 0 || state === 'PENDING') continue;
      const comments = await client.get(listOf(CodeComment), `${at}/pulls/${number}/reviews/${id}/comments`);
      found.push(...comments.map((comment) => ({ ...comment, thread: threadAt(comment) })));
    }
    return found;
  }

  async function ownAmong<Item extends Pick<Review, 'user'>>(items: readonly Item[]): Promise<Item[]> {
    const self = await client.ownId();
    return items.filter(({ user }) => user?.id === self);
  }

  async function postReview(number: number, head: string, comments: object[]): Promise<void> {
    // A request that failed halfway leaves its comments pending, and this one would publish them too.
    for (const { id, state } of await ownAmong(await reviewsOf(number))) {
      if (state === 'PENDING') await client.send('DELETE', `${at}/pulls/${number}/reviews/${id}`);
    }
    await client.send('POST', `${at}/pulls/${number}/reviews`, { event: 'COMMENT', commit_id: head, comments });
  }

  /** Returns false if the thread is gone, or began before the last push, so that its line may hold other code now. */
  async function commentOnLine(number: number, body: string, thread: string): Promise<boolean> {
    const { head } = await client.get(Head, `${at}/pulls/${number}`);
    const current = (await reviewsOf(number)).filter(({ commit_id }) => commit_id === head.sha);
    const first = (await codeComments(number, current)).find((comment) => comment.thread === thread);
    if (!first) return false;
    const { path, position, original_position } = first;
    await postReview(number, head.sha, [{ path, body, new_position: position, old_position: original_position }]);
    return true;
  }

  return {
    async ownComments(number) {
      const general = await client.get(listOf(Written), `${at}/issues/${number}/comments`);
      const inline = await codeComments(number, await ownAmong(await reviewsOf(number)));
      return (await ownAmong([...general.map((comment) => ({ ...comment, thread: null })), ...inline])).map(
        ({ id, thread, body }): Comment => ({
          thread,
          body,
          async edit(body) {
            await client.send('PATCH', `${at}/issues/comments/${id}`, { body });
          },
        }),
      );
    },

    async threadOf(number, { id }) {
      const comments = await codeComments(number, await reviewsOf(number));
      return comments.find((comment) => String(comment.id) === id)?.thread ?? null;
    },

    async comment(number, body, thread) {
      if (thread && (await commentOnLine(number, body, thread))) return;
      await client.send('POST', `${at}/issues/${number}/comments`, { body });
    },

    async acknowledge(_number, { id }) {
      await client.send('POST', `${at}/issues/comments/${id}/reactions`, { content: 'eyes' });
    },

    // A comment has one line, and is shown with the few above it. Gitea rejects no place.
    async commentInline({ number, head }, comments) {
      const placed = comments.map(({ path, body, side, last }) => ({ path, body, [`${side}_position`]: last[side] }));
      await postReview(number, head, placed);
      return [];
    },
  };
}
