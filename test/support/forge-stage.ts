import { afterAll, afterEach, beforeAll } from '@jest/globals';
import { Client, Connection } from '@temporalio/client';
import { hasPostgres, newDatabase } from './database.ts';
import { appId, gitHubEnv, startGitHub } from './github.ts';
import { gitLabEnv, startGitLab } from './gitlab.ts';
import { protocolScript } from './protocol-script.ts';
import { eventually, filesTarget } from './service.ts';
import { useService } from './stage.ts';

/** Repeats some expectations until they hold, and fails with their own message if they never do. */
export async function soon(expectations) {
  let failure;
  const holds = async () => {
    try {
      await expectations();
      return true;
    } catch (error) {
      failure = error;
    }
  };
  await eventually(holds, 60_000).catch(() => Promise.reject(failure));
}

/** Holds back whoever awaits `opened`, until `open` is called. */
export function latch() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/**
 * One service, connected to both stand-ins. A repository's owner picks its forge: `hub` and `lab` sign in with tokens,
 * `app` is a GitHub App that lists no repositories, and `trusting` authorises fixes, for forks too.
 */
export function useForges(configure = () => ({})) {
  const forges = {};
  const env = { ...gitHubEnv, ...gitLabEnv };
  const stage = useService(
    async (models) => {
      if (hasPostgres) env.DATABASE_URL = await newDatabase();
      Object.assign(forges, { hub: await startGitHub(), lab: await startGitLab() });
      Object.assign(forges, { app: forges.hub, trusting: forges.hub });
      const hub = { kind: 'github', url: forges.hub.url, webhookSecretEnv: 'HUB_HOOK' };
      const lab = { kind: 'gitlab', url: `${forges.lab.url}/`, webhookSecretEnv: 'LAB_HOOK' };
      return {
        publicUrl: 'https://tribunal.example',
        forges: {
          hub: { ...hub, repositories: ['hub'], tokenEnv: 'HUB_ACCESS' },
          lab: { ...lab, repositories: ['lab'], tokenEnv: 'LAB_ACCESS' },
          trusting: { ...hub, repositories: ['trusting'], tokenEnv: 'HUB_ACCESS', fix: true, trustForks: true },
          app: { ...hub, app: { id: appId, privateKeyEnv: 'HUB_APP_PEM' }, statusPerBranch: true },
        },
        ...configure(models),
      };
    },
    { script: protocolScript, env },
  );
  const { service } = stage;
  const connection = Connection.lazy({ address: process.env.TEST_TEMPORAL_ADDRESS });
  const { workflow: workflows } = new Client({ connection });
  afterEach(async () => {
    for (const forge of Object.values(forges)) forge.intercept = undefined;
    await quiet();
    for (const forge of Object.values(forges)) forge.calls = [];
  });
  afterAll(() => Promise.all([connection.close(), forges.hub?.stop(), forges.lab?.stop()]));

  const ownerOf = ({ path }) => path.split('/')[0];
  const post = (name, { headers, body }) => service.request('POST', `/webhooks/${name}`, body, headers);
  let taskQueue;
  beforeAll(async () => {
    const { id } = await service.review({ target: filesTarget({ 'app.js': '' }) });
    ({ taskQueue } = await workflows.getHandle(id).describe());
  });

  /** Until nothing is being announced or published, so that what did not happen can be asserted. */
  async function quiet() {
    const types = "WorkflowType IN ('announce', 'attend')";
    const query = `TaskQueue = '${taskQueue}' AND ExecutionStatus = 'Running' AND ${types}`;
    let calm = 0;
    await eventually(async () => {
      calm = (await workflows.count(query)).count === 0 ? calm + 1 : 0;
      return calm === 3;
    });
  }

  return {
    ...stage,
    forges,
    post,
    quiet,
    /** Sends the webhook for a deed, and returns once the service has begun to look at the pull request. */
    async hook(deed, pull, options) {
      const forge = forges[ownerOf(pull.repo)];
      const before = forge.calls.length;
      const { status, body } = await post(ownerOf(pull.repo), forge.delivery(deed, pull, options));
      if (status !== 202) throw new Error(`The webhook gave ${status}: ${JSON.stringify(body)}`);
      await eventually(() => forge.calls.length > before);
    },
    /** Submits as a CI job does: the head, from its merge base, naming the pull request. */
    job: ({ repo, number, target, head }, { client = service, ...more } = {}) =>
      client.submitCommit(repo, {
        base: target,
        head,
        project: repo.path,
        subject: `pull/${number}`,
        pullRequest: { server: forges[ownerOf(repo)].url, repository: repo.path, number },
        // Only the forge may say which push is the newest.
        ancestors: [],
        ...more,
      }),
    reviewsOf: async ({ repo }) => (await service.get(`/v1/reviews?project=${repo.path}`)).items,
  };
}
