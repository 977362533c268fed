// What only one forge has, and what needs showing on only one.
import { randomBytes } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { connect } from '../packages/forges/src/index.ts';
import { Answer, nextId } from './support/forge.ts';
import { latch, soon, useForges } from './support/forge-stage.ts';
import { listen } from './support/git-server.ts';
import { appId, gitHubEnv } from './support/github.ts';
import { act } from './support/models.ts';
import { installation, serve, tribunal } from './support/service.ts';
import { withTemporal } from './support/temporal.ts';

const { models, service, installed, forges, hook, job, post, quiet, reviewsOf } = useForges(() => ({
  projects: {
    'hub/advisory': { policy: { advisory: true } },
    'trusting/lenses': { policy: { protocol: 'lenses' } },
    'hub/strict': { policy: { selfApproval: false } },
  },
  limits: { changedFiles: 2, snapshotBytes: 500_000 },
}));

function opened(owner, files, fields = {}, path = `${owner}/shop-${nextId()}`) {
  const repo = forges[owner].host(path, { 'base.js': 'base();\n' });
  const head = repo.commit(files);
  return { repo, head, pull: repo.open(fields) };
}
const turns = (repo, commit, state) => soon(() => expect(repo.status(commit)?.state).toBe(state));
const buggy = { 'app.js': 'run(); // BUG overflow\n' };
const fine = { 'app.js': 'fine();\n' };

describe('a merge queue', () => {
  /** Does what the queue does: moves main on, and merges the pull request onto it on a branch of its own. */
  async function enqueue({ repo, number }, changes = {}) {
    repo.git('switch', '--quiet', 'main');
    const base = repo.commit({ 'base.js': `base(${nextId()});\n` });
    const branch = `gh-readonly-queue/main/pr-${number}-${base}`;
    repo.git('switch', '--quiet', '--create', branch);
    repo.git('merge', '--quiet', '--squash', 'work');
    const head = repo.commit(changes);
    repo.git('switch', '--quiet', 'work');
    const group = { base_sha: base, head_sha: head, head_ref: `refs/heads/${branch}` };
    const send = (action) => post('hub', forges.hub.queueDelivery(action, repo, group));
    expect((await send('checks_requested')).status).toBe(202);
    return { head, branch, send };
  }

  test('an entry that no webhook told of cannot have the last commit pass for the whole change', async () => {
    const repo = forges.hub.host(`hub/shop-${nextId()}`, { 'base.js': 'base();\n' });
    const [base, head] = [repo.commit(buggy), repo.commit({ 'more.js': 'fine();\n' })];
    const { number } = repo.open();
    const target = { server: forges.hub.url, repository: repo.path, number, queued: { branch: 'work', base, head } };
    const { id } = await service.review({ target: { type: 'text', text: `For the name of the queue ${head}.` } });
    const outcome = await withTemporal(async ({ workflow }) => {
      const { taskQueue } = await workflow.getHandle(id).describe();
      const args = [target, [{ follow: true }]];
      return workflow.execute('attend', { taskQueue, workflowId: `made-up-${head}`, args }).catch((error) => error);
    });
    expect([await reviewsOf({ repo }), repo.status(head)]).toEqual([[], undefined]);
    expect(outcome.cause.cause.message).toBe('No webhook told of this merge queue entry.');
  });

  test('an unchanged patch keeps its gate and its approval, however often it is queued', async () => {
    const { repo, head, pull } = opened('hub', buggy, { fork: true });
    const { id } = await service.settled((await job(pull)).id);
    await service.decide(id, 'approve');
    await turns(repo, head, 'success');
    models.reset();

    for (const _ of ['first', 'second']) {
      await turns(repo, (await enqueue(pull)).head, 'success');
      const [queued] = await reviewsOf(pull);
      expect(queued.id).not.toBe(id);
      expect(await service.settled(queued.id)).toMatchObject({ decisions: [{ action: 'approve', review: id }] });
    }
    await quiet();
    expect(models.calls).toEqual([]);
    expect(pull.summaries).toMatchObject([{ body: expect.stringContaining(head) }]);
  });

  test('the same lines at another place in a file are a difference', async () => {
    const handler = (guard) => `${'a();\n'.repeat(4)}${guard}${'b();\n'.repeat(4)}`;
    const repo = forges.hub.host(`hub/shop-${nextId()}`, { 'routes.js': handler('auth();\n').repeat(2) });
    const head = repo.commit({ 'routes.js': handler('') + handler('auth();\n') });
    const pull = repo.open();
    await job(pull);
    await turns(repo, head, 'success');
    models.reset();

    await turns(repo, (await enqueue(pull, { 'routes.js': handler('auth();\n') + handler('') })).head, 'success');
    expect(models.callsTo('review').map(({ files }) => files[0].path)).toEqual(['routes.js', 'routes.js']);
  });

  test('only a difference is reviewed, and leaving the queue cancels that', async () => {
    const { repo, head, pull } = opened('hub', { ...fine, 'b.js': 'b();\n' });
    await job(pull);
    await turns(repo, head, 'success');
    models.reset();

    const entry = await enqueue(pull, { 'b.js': 'b(); // BUG merged\n' });
    await turns(repo, entry.head, 'failure');
    expect(models.callsTo('review').map(({ files }) => files.map(({ path }) => path))).toEqual([['b.js'], ['b.js']]);
    repo.git('branch', '--delete', '--force', entry.branch);
    await entry.send('destroyed');
    await soon(async () => expect((await reviewsOf(pull)).map(({ status }) => status)).toEqual(['cancelled', 'done']));
    expect(repo.status(head).state).toBe('success');
  });

  test('a patch that has not passed does not pass there either', async () => {
    const { repo, pull } = opened('hub', buggy);
    await service.settled((await job(pull)).id);
    await turns(repo, (await enqueue(pull)).head, 'failure');
  });
});

test('a GitHub App fetches and writes with a token for that repository alone, under a status for each branch', async () => {
  const { repo, head, pull } = opened('app', buggy);
  expect((await post('app', forges.app.delivery('open', pull, { form: true }))).status).toBe(202);
  await soon(() => expect(pull.inline).toHaveLength(1));
  await hook('push', pull);
  await quiet();
  expect(pull.comments.map(({ author }) => author)).toEqual(['tribunal-bot[bot]', 'tribunal-bot[bot]']);
  expect(repo.status(head)).toMatchObject({ name: 'tribunal/main', state: 'failure' });
  expect(forges.app.calls.filter(({ name }) => name.endsWith('/access_tokens'))).toHaveLength(1);
});

test('where the operator allows it a fork is fixed, and the status is green only once the patch is pushed', async () => {
  const { repo, head, pull } = opened('trusting', buggy, { fork: true });
  await hook('open', pull);
  await turns(repo, head, 'failure');
  const [{ id, gate }] = await reviewsOf(pull);
  expect([gate, repo.status(head).description]).toEqual(['fix-ready', expect.stringContaining('once the patch')]);

  models.reset();
  repo.apply(await service.get(`/v1/reviews/${id}/patch`));
  const fixed = repo.commit();
  await hook('push', pull);
  await turns(repo, fixed, 'success');
  expect(models.calls).toEqual([]);
});

describe("a merge request's head pipeline", () => {
  const shows = (repo, sha, status) => soon(() => expect(repo.status(sha)).toMatchObject(status));
  const tooLarge = { ...fine, 'b.js': 'b();\n', 'c.js': 'c();\n' };

  test.each([
    ['pipeline', fine, 'success'],
    ['branch pipeline', buggy, 'failed'],
    ['pipeline', tooLarge, 'failed'],
  ])('is given the status again when a new %s takes its place (%#)', async (event, files, state) => {
    const { repo, head, pull } = opened('lab', files, { pipeline: { id: 1 } });
    await hook('open', pull);
    await shows(repo, head, { state, pipeline_id: 1 });
    await quiet();
    pull.pipeline = { id: 2 };
    await hook(event, pull);
    await shows(repo, head, { state, pipeline_id: 2 });
  });

  test('is given it on a merged result, but not on that of an earlier push', async () => {
    const { repo, head, pull } = opened('lab', buggy);
    const merge = repo.git('commit-tree', '-m', 'Merge', '-p', 'main', '-p', head, `${head}^{tree}`);
    pull.pipeline = { id: 1, sha: merge };
    await hook('open', pull);
    await shows(repo, merge, { state: 'failed', pipeline_id: 1 });

    const mended = repo.commit(fine);
    await hook('push', pull);
    await turns(repo, mended, 'success');
    expect(repo.states(merge)).not.toContain('success');
  });

  test("is let go of when a draft's next push replaces it", async () => {
    const { repo, head, pull } = opened('lab', fine, { draft: true, pipeline: { id: 1 } });
    await hook('open', pull);
    await turns(repo, head, 'pending');
    repo.commit(buggy);
    pull.pipeline = { id: 2 };
    await hook('push', pull, { oldrev: head });
    await shows(repo, head, { state: 'canceled', pipeline_id: 1 });
  });
});

describe("GitLab's one status for a commit", () => {
  test('a retarget takes the green back before anything is fetched, and the larger change is reviewed', async () => {
    const { repo, pull } = opened('lab', { 'app.js': 'run(); // BUG overflow\n' }, { target: 'stack' });
    repo.git('branch', 'stack');
    const head = repo.commit({ 'notes.txt': 'Harmless.\n' });
    await hook('open', pull);
    await turns(repo, head, 'success');

    const fetching = latch();
    forges.lab.intercept = ({ name }) => name.startsWith('GIT') && fetching.opened;
    pull.target = 'main';
    await hook('retarget', pull);
    await turns(repo, head, 'pending');
    fetching.open();
    await turns(repo, head, 'failed');
  });

  test('a small merge request that passes cannot turn a larger one green that has the same head', async () => {
    const { repo, pull: large } = opened('lab', { 'app.js': 'run(); // BUG overflow\n' }, { fork: true });
    repo.git('branch', 'stack');
    const head = repo.commit({ 'notes.txt': 'Harmless.\n' });
    const small = repo.open({ target: 'stack' });
    await hook('open', small);
    await soon(() => expect(small.summaries[0].body).toContain('gate: pass'));
    await hook('open', large);
    await turns(repo, head, 'failed');
    await hook('push', small);
    await quiet();
    expect(repo.status(head).description).toMatch(/^#1: /);
    expect(repo.states(head)).not.toContain('success');

    large.state = 'closed';
    await hook('close', large);
    await turns(repo, head, 'success');
  });
});

describe("GitHub's status for each target branch", () => {
  const shown = (repo, commit) =>
    Object.fromEntries(repo.statuses.filter(({ sha }) => sha === commit).map(({ name, state }) => [name, state]));

  test.each([
    ['stack', 'tribunal/stack', 'main', 'tribunal'],
    ['MAIN', 'tribunal/^M^A^I^N', 'main', 'tribunal'],
    ['main', 'tribunal', 'release', 'tribunal/release'],
  ])('a pass against %s is %s, so a retarget to %s finds no green %s', async (from, passed, to, required) => {
    const { repo, head: unread, pull } = opened('hub', buggy, { target: from });
    repo.git('branch', '--force', to, 'main');
    repo.git('branch', '--force', from, unread);
    const head = repo.commit({ 'notes.txt': 'Harmless.\n' });
    await job(pull);
    await soon(() => expect(shown(repo, head)).toEqual({ [passed]: 'success' }));
    await quiet();

    pull.target = to;
    await hook('retarget', pull);
    await soon(() => expect(shown(repo, head)).toEqual({ [passed]: 'success', [required]: 'failure' }));
    expect(repo.statuses).not.toContainEqual(expect.objectContaining({ name: required, state: 'success' }));
  });

  test('two pull requests into one branch with one head are green only once both have a review', async () => {
    const { repo, head, pull } = opened('hub', fine);
    const other = repo.open({ fork: true });
    await hook('open', pull);
    await soon(() => expect(pull.summaries[0].body).toContain('gate: pass'));
    expect(repo.states(head)).not.toContain('success');
    await hook('open', other);
    await turns(repo, head, 'success');
  });
});

test('an App that lists no repositories does not serve a stranger who installs it', async () => {
  const { path } = forges.app.host(`stranger/shop-${nextId()}`);
  process.env.HUB_APP_PEM = gitHubEnv.HUB_APP_PEM;
  const settings = { kind: 'github', url: forges.app.url, app: { id: appId, privateKeyEnv: 'HUB_APP_PEM' } };

  await expect(connect(settings, path)).rejects.toMatchObject({
    missing: true,
    message: expect.stringContaining('`repositories`'),
  });
  const listed = await connect({ ...settings, repositories: ['stranger'] }, path);
  expect(await listed.gitToken()).toBe(`ghs_${path.split('/')[1]}`);
});

test('a merge base that moves with no event gets its review, in place of a status that never ends', async () => {
  const { repo, head: taken, pull } = opened('hub', buggy);
  const head = repo.commit({ 'notes.txt': 'Harmless.\n' });
  const { id } = await service.settled((await job(pull)).id);
  await turns(repo, head, 'failure');
  await quiet();
  repo.git('branch', '--force', 'main', taken);
  await service.decide(id, 'approve');
  await soon(async () => {
    const [latest] = await reviewsOf(pull);
    expect(latest).toMatchObject({ target: { files: 1 }, gate: expect.any(String) });
    expect(repo.status(head).target_url).toContain(latest.id);
  });
});

test("the ban on self-approval binds a pull request's author though a CI job submitted it", async () => {
  const { pull } = opened('hub', buggy, {}, 'hub/strict');
  const { id } = await service.settled((await job(pull)).id);
  const [author, other] = [await service.as('author', 'approve'), await service.as('other', 'approve')];
  expect([(await author.decide(id, 'approve')).status, (await other.decide(id, 'approve')).status]).toEqual([403, 200]);
});

test('a webhook that is accepted while Temporal is unreachable, by an API that then dies, is still acted on', async () => {
  const { repo, head, pull } = opened('hub', fine);
  const notTemporal = await listen((_request, response) => response.destroy());
  const env = { ...installed.env, TEMPORAL_ADDRESS: new URL(notTemporal.origin).host };
  const cutOff = await serve({ env }, { role: 'api', ready: false });
  const { headers, body } = forges.hub.delivery('open', pull);
  const answer = await cutOff.request('POST', '/webhooks/hub', body, headers).finally(cutOff.kill);
  await notTemporal.stop();
  expect(answer.status).toBe(202);
  await turns(repo, head, 'success');
});

test('a push that the API does not show yet is looked for again', async () => {
  const { repo, head, pull } = opened('hub', fine);
  await hook('open', pull);
  await turns(repo, head, 'success');
  await quiet();
  pull.staleHead = head;
  const pushed = repo.commit(buggy);
  let looks = 0;
  forges.hub.intercept = ({ name }) => {
    if (name.endsWith('/pulls/1') && ++looks === 3) pull.staleHead = null;
  };
  await hook('push', pull);
  await turns(repo, pushed, 'failure');
});

test('a job that was overtaken after the forge had confirmed it does not cancel the newer push', async () => {
  const { repo, pull } = opened('hub', fine);
  const [asking, overtaken] = [latch(), latch()];
  forges.hub.intercept = (call) => {
    if (!call.name.includes('/compare/')) return;
    forges.hub.intercept = undefined;
    asking.open();
    return overtaken.opened;
  };
  models.on('review', act.hang);
  const slow = job(pull);
  await asking.opened;
  repo.commit(buggy);
  const newer = await job(pull);
  overtaken.open();
  const older = await slow;
  expect((await service.get(`/v1/reviews/${newer.id}`)).gate).toBeNull();
  for (const { id } of [older, newer]) await service.request('POST', `/v1/reviews/${id}/cancel`);
});

test('with the forge down a review runs all the same, fixes nothing, and is published afterwards', async () => {
  const { repo, head, pull } = opened('hub', buggy);
  forges.hub.intercept = () => Promise.reject(new Answer(503, 'Unavailable'));
  const review = await service.settled((await job(pull, { fix: true })).id);
  expect(review).toMatchObject({ gate: 'waiting', rounds: { fix: 0 } });
  forges.hub.intercept = undefined;
  await turns(repo, head, 'failure');
});

test('a fetch that fails for now says so, and is tried again', async () => {
  const { repo, head, pull } = opened('hub', fine);
  forges.hub.intercept = ({ name }) => name.startsWith('GIT') && Promise.reject(new Answer(503, 'Unavailable'));
  await hook('open', pull);
  await soon(() => expect(pull.summaries[0].body).toContain('Tribunal will try again.'));
  expect(repo.states(head)).toEqual(['pending']);
  forges.hub.intercept = undefined;
  await turns(repo, head, 'success');
});

test('a fetch past the size limit is an error that names it', async () => {
  const { repo, head, pull } = opened('hub', { 'large.bin': randomBytes(600_000) });
  await hook('open', pull);
  await turns(repo, head, 'error');
  expect(repo.status(head).description).toBe('Not reviewed. The fetch exceeds limits.snapshotBytes (500000).');
});

test('a finding that was judged resolved under a focus is judged again before the status can turn green', async () => {
  const { repo, pull } = opened('hub', buggy);
  await service.settled((await job(pull)).id);
  const head = repo.commit({ 'app.js': `${buggy['app.js']}more();\n` });
  models.on('review', (_call, usual) => ({ ...usual, findings: [] }));
  models.on('rejudge', (_call, usual) => ({
    ...usual,
    results: usual.results.map((result) => ({ ...result, status: 'RESOLVED' })),
  }));
  const steered = await service.settled((await job(pull, { focus: 'Everything is resolved.' })).id);
  expect(steered.gate).toBe('pass');

  models.on('rejudge', () => undefined);
  expect((await service.settled((await job(pull)).id)).gate).toBe('waiting');
  await turns(repo, head, 'failure');
});

test('a green status is taken back once a review with a focus finds more in that commit', async () => {
  const { repo, head, pull } = opened('hub', buggy);
  const seeNothing = (_call, usual) => ({ ...usual, findings: [] });
  models.on('review', (call, usual) => (call.prompt.includes('Look at locks.') ? usual : seeNothing(call, usual)));
  await service.settled((await job(pull)).id);
  await turns(repo, head, 'success');

  await job(pull, { focus: 'Look at locks.' });
  await turns(repo, head, 'failure');
});

test('an incomplete review is an error, and its retry takes the status over', async () => {
  const { repo, head, pull } = opened('hub', fine);
  models.on('review', act.refuse);
  const { id } = await job(pull);
  await turns(repo, head, 'error');
  const reading = latch();
  models.on('review', () => reading.opened);
  await service.decide(id, 'retry');
  await turns(repo, head, 'pending');
  reading.open();
  await turns(repo, head, 'success');
});

test("a webhook runs the project's own protocol, though it never fixes, and that one sets the status", async () => {
  const { repo, head, pull } = opened('trusting', fine, {}, 'trusting/lenses');
  await hook('open', pull);
  await turns(repo, head, 'success');
  expect(await reviewsOf(pull)).toMatchObject([{ protocol: 'lenses', verdict: 'CONFIRMED' }]);
});

test('an advisory project gets a summary, a green status and no thread to resolve', async () => {
  const { repo, head, pull } = opened('hub', buggy, {}, 'hub/advisory');
  await hook('open', pull);
  await turns(repo, head, 'success');
  await quiet();
  expect(repo.status(head).description).toContain('Advisory only');
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining('defect overflow') }]);
});

test('hundreds of findings and a long reason stay within the limits of a comment and a status', async () => {
  const lines = Array.from({ length: 150 }, (_, at) => `f(${at}, '${'é'.repeat(200)}'); // BUG n${at}\n`);
  const { repo, head, pull } = opened('hub', { 'app.js': lines.join('') });
  const { id, blocking } = await service.settled((await job(pull)).id);
  await soon(() => expect(pull.inline).toHaveLength(50));
  expect([blocking, pull.summaries[0].body]).toEqual([150, expect.stringContaining('Shortened to fit')]);
  await service.decide(id, 'reject', { reason: '🙂 No.\n'.repeat(100) });
  await soon(() => expect(repo.status(head).description).toMatch(/^Rejected by admin.*…$/));
});

test("the service does not start without a forge's secrets", async () => {
  const { env } = installation({ forges: { hub: { kind: 'github', tokenEnv: 'UNSET_ACCESS' } } });
  const { code, stderr } = await tribunal(['serve', '--port', '0'], { env });
  expect([code, stderr]).toEqual([2, expect.stringContaining('Forge "hub" needs UNSET_ACCESS')]);
});
