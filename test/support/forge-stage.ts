import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { Client, Connection } from '@temporalio/client';
import { hasPostgres, newDatabase } from './database.ts';
import { commentBy, nextId } from './forge.ts';
import { appId, gitHubEnv, startGitHub } from './github.ts';
import { gitLabEnv, startGitLab } from './gitlab.ts';
import { protocolScript } from './protocol-script.ts';
import { eventually, filesTarget } from './service.ts';
import { useServiceInProcess } from './stage.ts';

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

/** Waits until a commit's status is `state`, in the forge's own word. */
export const turns = (repo, commit, state) => soon(() => expect(repo.status(commit)?.state).toBe(state));

/** Holds back whoever awaits `opened`, until `open` is called. */
export function latch() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Gives a function that waits until nothing is being announced or published, so that what did not happen can be asserted. */
function useQuiet(service) {
  const types = ['announce', 'attend', 'findPullRequests'];
  let client;
  let query;
  beforeAll(async () => {
    if (service.noneRunning) return;
    client = new Client({ connection: Connection.lazy({ address: process.env.TEST_TEMPORAL_ADDRESS }) });
    const { id } = await service.review({ target: filesTarget({ 'app.js': '' }) });
    const { taskQueue } = await client.workflow.getHandle(id).describe();
    query = `TaskQueue = '${taskQueue}' AND ExecutionStatus = 'Running' AND WorkflowType IN ('${types.join("', '")}')`;
  });
  afterAll(() => client?.connection.close());

  /** Temporal's list of workflows lags a little, so it is asked three times. */
  async function noneListed() {
    for (const pauseMs of [0, 50, 75]) {
      await sleep(pauseMs);
      if ((await client.workflow.count(query)).count > 0) return false;
    }
    return true;
  }
  return () => eventually(() => (client ? noneListed() : service.noneRunning(types)));
}

/**
 * One service, connected to both stand-ins. A repository's owner picks its forge: `hub` and `lab` sign in with tokens,
 * `app` is a GitHub App that lists no repositories, and `trusting` authorises fixes, for forks too.
 */
export function useForges(configure = () => ({}), use = useServiceInProcess) {
  const forges = {};
  const env = { ...gitHubEnv, ...gitLabEnv };
  const stage = use(
    async (models) => {
      if (hasPostgres) env.DATABASE_URL = await newDatabase();
      Object.assign(forges, { hub: await startGitHub(), lab: await startGitLab() });
      Object.assign(forges, { app: forges.hub, trusting: forges.hub });
      const approvers = { level: 'maintain', teams: ['acme/leads'] };
      const hub = { kind: 'github', url: forges.hub.url, webhookSecretEnv: 'HUB_HOOK' };
      const lab = { kind: 'gitlab', url: `${forges.lab.url}/`, webhookSecretEnv: 'LAB_HOOK' };
      return {
        publicUrl: 'https://tribunal.example',
        forges: {
          hub: { ...hub, repositories: ['hub'], approvers, tokenEnv: 'HUB_ACCESS' },
          lab: { ...lab, repositories: ['lab'], approvers, tokenEnv: 'LAB_ACCESS' },
          trusting: { ...hub, repositories: ['trusting'], tokenEnv: 'HUB_ACCESS', fix: true, trustForks: true },
          app: { ...hub, app: { id: appId, privateKeyEnv: 'HUB_APP_PEM' }, statusPerBranch: true },
        },
        ...configure(models),
      };
    },
    { script: protocolScript, env },
  );
  const { service } = stage;
  const quiet = useQuiet(service);
  afterEach(async () => {
    for (const forge of Object.values(forges)) forge.intercept = undefined;
    await quiet();
    for (const forge of Object.values(forges)) forge.calls = [];
  });
  afterAll(() => Promise.all([forges.hub?.stop(), forges.lab?.stop()]));

  const ownerOf = ({ path }) => path.split('/')[0];
  const post = (name, { headers, body }) => service.request('POST', `/webhooks/${name}`, body, headers);

  return {
    ...stage,
    forges,
    post,
    quiet,
    /** A new repository with one pull request. */
    opened(owner, files, fields = {}, path = `${owner}/shop-${nextId()}`) {
      const repo = forges[owner].host(path, { 'base.js': 'base();\n' });
      const head = repo.commit(files);
      return { repo, head, pull: repo.open(fields) };
    },
    /** Sends the webhook for a deed, and returns once the service has begun to look at the pull request. */
    async hook(deed, pull, options) {
      const forge = forges[ownerOf(pull.repo)];
      const before = forge.calls.length;
      const { status, body } = await post(ownerOf(pull.repo), forge.delivery(deed, pull, options));
      if (status !== 202) throw new Error(`The webhook gave ${status}: ${JSON.stringify(body)}`);
      await eventually(() => forge.calls.length > before);
    },
    /** Writes a comment as a person. `deliver` sends its webhook, and `answer` waits for the first answer. */
    write(pull, author, text, thread) {
      const comment = commentBy(pull, author, text, thread);
      const owner = ownerOf(pull.repo);
      const [created, edit] = [false, true].map((edited) => forges[owner].commentDelivery(pull, comment, { edited }));
      return Object.assign(comment, {
        deliver: ({ edited = false } = {}) => post(owner, edited ? edit : created),
        answer: async () => (await eventually(() => pull.answersTo(comment)[0], 60_000)).body,
      });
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
