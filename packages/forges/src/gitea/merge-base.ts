// Gitea has no route for a merge base. A pull request's `merge_base` is updated some time after a push, and says
// nothing of when. So the base is found from lists of commits.
import * as z from 'zod';
import { type Client, listOf } from './client.ts';

const Commits = listOf(z.object({ sha: z.string(), parents: listOf(z.object({ sha: z.string() })) }));
const bare = { stat: false, verification: false, files: false };

/** Null if the two commits share no history. */
export async function mergeBaseOf(client: Client, at: string, tip: string, head: string): Promise<string | null> {
  const isAncestor = async (sha: string, not: string) =>
    (await client.get(Commits, `${at}/commits`, { ...bare, sha, not, limit: 1 })).length === 0;

  const added = await client.all(Commits, `${at}/commits`, { ...bare, sha: head, not: tip });
  if (added.length === 0) return head;
  // There is one of these for the start of the branch, and one for each time that it took in its target.
  const shared = new Set(added.flatMap(({ parents }) => parents.map(({ sha }) => sha)));
  for (const { sha } of added) shared.delete(sha);
  let latest: string | null = null;
  for (const commit of shared) if (latest === null || (await isAncestor(latest, commit))) latest = commit;
  return latest;
}
