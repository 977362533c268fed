import type { Io } from '../../io.ts';
import { actionsJob, readEvent } from '../github/job.ts';
import type { Job } from '../job.ts';

/** The runners of Gitea and Forgejo give a job GitHub's variables, and an event of the same shape. */
export async function giteaJob(io: Io, wantsChange: boolean): Promise<Job | undefined> {
  const job = io.env.GITEA_ACTIONS === 'true' ? await actionsJob(io, wantsChange) : undefined;
  const claim = job?.change?.pullRequest;
  if (!job?.change || !claim) return job;
  const { repository, pull_request: pull } = await readEvent(io);
  // GITHUB_SERVER_URL is where the runner reaches the server, which is often not its public address.
  const server = repository?.html_url?.replace(/\/[^/]+\/[^/]+$/, '') ?? claim.server;
  // Any reader can push to refs/for/BRANCH. That opens a pull request from the repository itself, with no branch.
  const fromFork = job.change.fromFork || pull?.head.ref === `refs/pull/${claim.number}/head`;
  return { ...job, change: { ...job.change, pullRequest: { ...claim, server }, fromFork } };
}
